import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { standardDice } from '../../../content/tables/dice-standard.ts';
import { isStandardDice } from '../../rulebook/dice-faces.ts';
import { sitePath } from '../../views/address.ts';
import { Switch } from '../../views/fields.tsx';
import { SaveSwitch } from '../host/controls.tsx';
import { HostFrame } from '../host/HostFrame.tsx';
import { SetUpOrParty } from '../host/SetUpOrParty.tsx';
import { useHost } from '../host/use-host.ts';
import { diceSlot, type DiceSwitches } from './dice-game.ts';
import { RollerPlay } from './RollerPlay.tsx';
import { RollerSetUp } from './RollerSetUp.tsx';

/** `besideRules`: it sits in the rulebook, where only the standard table may be played. */
export function Roller({ besideRules }: { besideRules?: boolean }): JSX.Element {
  const host = useHost(diceSlot);
  const { store } = host;
  const { game } = store;
  const [beforeGame, setBeforeGame] = useState<DiceSwitches>({ realDie: false, rollKey: false });
  const { realDie, rollKey } = game ?? beforeGame;
  // They carry over to the next game.
  useLayoutEffect(() => setBeforeGame({ realDie, rollKey }), [realDie, rollKey]);
  const flip = (change: Partial<DiceSwitches>): void =>
    game ? store.set({ ...game, ...change }) : setBeforeGame({ realDie, rollKey, ...change });

  if (besideRules && game && !isStandardDice(game.rules)) {
    return (
      <p class="notice">
        A game with house rules is saved on this device.{' '}
        <a href={sitePath('/dice/host/')}>Resume it in the roller</a>.
      </p>
    );
  }
  return (
    <HostFrame host={host}>
      <SetUpOrParty
        game="dice"
        host={host}
        readsLinks={!besideRules}
        setUp={(linked) => {
          const rules = linked?.party.rules ?? standardDice;
          const party = linked?.code ?? '';
          const start = (players: number): void =>
            host.advance({ party, rules, players, moves: [], startedAt: 0, realDie, rollKey });
          return <RollerSetUp rules={rules} showTable={!besideRules} onStart={start} />;
        }}
      />
      {game && <RollerPlay host={host} game={game} />}
      <div class="tools">
        <Switch label="Use a real die" value={realDie} onChange={(realDie) => flip({ realDie })} />
        <Switch label="Press R to roll" value={rollKey} onChange={(rollKey) => flip({ rollKey })} />
        <SaveSwitch store={store} />
        {game && <button onClick={() => host.ask(true)}>New game</button>}
      </div>
    </HostFrame>
  );
}
