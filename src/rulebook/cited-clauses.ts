import { classicLines } from '../../content/tables/classic-card.ts';
import { classicOptions } from '../../content/tables/classic-options.ts';
import { diceLines } from '../../content/tables/dice-card.ts';
import { diceOptionClauses } from '../../content/tables/dice-options.ts';
import type { Game } from '../game/rule-set.ts';

type Citation = [place: string, clause: string];

function cite<Row>(
  file: string,
  table: Record<string, Row>,
  clausesOf: (row: Row) => string[],
): Citation[] {
  return Object.entries(table).flatMap(([key, row]) =>
    clausesOf(row).map((clause): Citation => [`content/tables/${file}.ts, at "${key}"`, clause]),
  );
}

/** Every clause that the tables point to, so that the build can check that each exists. */
export function clausesCitedByTables(game: Game): Citation[] {
  return game === 'dice'
    ? [
        ...cite('dice-card', diceLines, (line) => [line.clause]),
        ...cite('dice-options', diceOptionClauses, (clause) => [clause]),
      ]
    : [
        ...cite('classic-card', classicLines, (line) => [line.clause]),
        ...cite('classic-options', classicOptions, (row) => [row.clause, row.standardClause]),
      ];
}
