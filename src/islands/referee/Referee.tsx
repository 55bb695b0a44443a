import type { JSX } from 'preact';
import { HostFrame } from '../host/HostFrame.tsx';
import { SetUpOrParty } from '../host/SetUpOrParty.tsx';
import { useHost } from '../host/use-host.ts';
import { classicSlot } from './classic-game.ts';
import { RefereePlay } from './RefereePlay.tsx';
import { RefereeSetUp } from './RefereeSetUp.tsx';

export function Referee(): JSX.Element {
  const host = useHost(classicSlot);
  const { game } = host.store;
  return (
    <HostFrame host={host}>
      <SetUpOrParty
        game="classic"
        host={host}
        readsLinks
        setUp={(linked) => <RefereeSetUp host={host} linked={linked} />}
      />
      {game && <RefereePlay host={host} game={game} />}
    </HostFrame>
  );
}
