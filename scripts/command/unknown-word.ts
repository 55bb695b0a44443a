import { quote } from '../../src/party/file/problems.ts';
import { didYouMean, listOf } from '../../src/party/file/words.ts';
import { UserError } from '../user-error.ts';

export function unknownWord(what: string, word: string, known: readonly string[]): UserError {
  const meant = didYouMean(word, known);
  const mend = meant ? `Did you mean "${meant}"?` : `Use ${listOf(known)}.`;
  return new UserError(`Unknown ${what} ${quote(word)}. ${mend}`);
}
