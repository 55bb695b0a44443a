import { lazy } from './lazy.tsx';

export const LazyGameLength = lazy(
  async () => (await import('../views/GameLength.tsx')).GameLength,
);
