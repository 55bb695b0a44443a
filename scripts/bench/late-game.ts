import { standardClassic } from '../../content/tables/classic-presets.ts';
import { applyClassic } from '../../src/game/classic/engine.ts';
import { legalPlays } from '../../src/game/classic/legality.ts';
import { startClassic, turnsDone, type Pile, type Play } from '../../src/game/classic/state.ts';
import type { ClassicGame } from '../../src/islands/referee/classic-game.ts';

/** A saved classic game with `turnsLeft` to go, in which most turns had two or three steals. */
export function lateClassicGame(count: number, turnsLeft: number): ClassicGame & { version: 1 } {
  const piles: Pile[] = Array(count).fill(0);
  const moves: Play[] = [];
  let state = startClassic(standardClassic, piles);
  while (turnsDone(state) < count - turnsLeft) {
    const [open, steal = open] = legalPlays(state);
    const move = state.takenThisTurn.length < 2 + (turnsDone(state) % 2) ? steal : open;
    moves.push(move);
    state = applyClassic(state, move);
  }
  return {
    version: 1,
    party: '',
    rules: standardClassic,
    piles,
    pileNames: ['Pile 1', 'Pile 2'],
    moves,
    players: piles.map((_, listed) => ({ listed, name: `Sample player ${listed + 1}` })),
    giftNames: { ...piles.slice(turnsLeft).map(() => 'A sample gift with a long name') },
    clockSeconds: 0,
  };
}
