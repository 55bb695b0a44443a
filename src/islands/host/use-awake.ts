import { useEffect } from 'preact/hooks';
import { keepAwake } from '../../browser/wake-lock.ts';

export function useAwake(playing: boolean): void {
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
}
