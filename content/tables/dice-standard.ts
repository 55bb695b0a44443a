import type { DiceRules } from '../../src/game/dice/rules.ts';
import { diceActions } from './dice-actions.ts';

export const STANDARD_ROUNDS = 2;

export const standardDice: DiceRules = {
  faces: diceActions
    .filter((row) => row.face)
    .sort((a, b) => a.face! - b.face!)
    .map((row) => row.effect),
  end: { kind: 'rounds', rounds: STANDARD_ROUNDS },
  largeCircle: false,
};
