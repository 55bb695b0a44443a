import { refusedSettings } from '../../content/tables/refused-settings.ts';
import { canRunForever } from '../game/classic/rules.ts';
import { diceProblem } from '../game/dice/rules.ts';
import type { RuleSet } from '../game/rule-set.ts';

/** Why no game can be played under these rules, with the mend. `undefined` if one can. */
export function problemWith({ game, rules }: RuleSet): string | undefined {
  const problem = game === 'dice' ? diceProblem(rules) : canRunForever(rules) && 'endless';
  return problem ? refusedSettings[problem] : undefined;
}
