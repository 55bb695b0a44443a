import type { Game } from '../../src/game/rule-set.ts';

export interface GameFacts {
  name: string;
  /** Raise it whenever a rule changes, so that a printed card says which rules it holds. */
  edition: string;
}

export const games: Record<Game, GameFacts> = {
  dice: { name: 'The dice game', edition: 'Edition 1' },
  classic: { name: 'The classic game', edition: 'Edition 1' },
};
