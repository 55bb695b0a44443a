import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { HostFrame } from '../host/HostFrame.tsx';
import { SetUpOrParty } from '../host/SetUpOrParty.tsx';
import { useHost } from '../host/use-host.ts';
import { classicSlot, replayClassic, type ClassicGame } from './classic-game.ts';
import { RefereePlay } from './RefereePlay.tsx';
import { RefereeSetUp } from './RefereeSetUp.tsx';

/** What to type into Players to get the same people again, less the no-shows. */
function playersField(game: ClassicGame): string {
  const players = replayClassic(game)
    .at(-1)!
    .order.map((player) => game.players[player]);
  const names = players.sort((a, b) => a.listed - b.listed).map(({ name }) => name);
  return names.every((name) => /^Player \d+$/.test(name)) ? `${names.length}` : names.join('\n');
}

export function Referee(): JSX.Element {
  const host = useHost(classicSlot);
  const { game } = host.store;
  const lastGame = useRef<ClassicGame>();
  if (game) lastGame.current = game;
  return (
    <HostFrame host={host}>
      <SetUpOrParty
        game="classic"
        host={host}
        readsLinks
        setUp={(linked) => (
          <RefereeSetUp
            host={host}
            linked={linked}
            lastPlayers={lastGame.current ? playersField(lastGame.current) : ''}
          />
        )}
      />
      {game && <RefereePlay host={host} game={game} />}
    </HostFrame>
  );
}
