import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { HostFrame } from '../host/HostFrame.tsx';
import { SetUpOrParty } from '../host/SetUpOrParty.tsx';
import { useHost } from '../host/use-host.ts';
import { classicSlot, type Player } from './classic-game.ts';
import { RefereePlay } from './RefereePlay.tsx';
import { RefereeSetUp } from './RefereeSetUp.tsx';

const asListed = (players: Player[]): string =>
  players
    .toSorted((a, b) => a.listed - b.listed)
    .map(({ name }) => name)
    .join('\n');

export function Referee(): JSX.Element {
  const host = useHost(classicSlot);
  const { game } = host.store;
  const lastPlayers = useRef<Player[]>([]);
  if (game) lastPlayers.current = game.players;
  return (
    <HostFrame host={host}>
      <SetUpOrParty
        game="classic"
        host={host}
        readsLinks
        setUp={(linked) => (
          <RefereeSetUp host={host} linked={linked} lastPlayers={asListed(lastPlayers.current)} />
        )}
      />
      {game && <RefereePlay host={host} game={game} />}
    </HostFrame>
  );
}
