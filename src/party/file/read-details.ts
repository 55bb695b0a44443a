import {
  countCharacters,
  NO_DETAILS,
  TEXT_FIELDS,
  TEXT_LIMITS,
  tidyText,
  type Details,
  type TextField,
} from '../party.ts';
import { Refusal } from './problems.ts';
import type { Settings } from './settings.ts';
import type { Entry } from './tree.ts';
import { isBlank, readWord, textOf } from './values.ts';
import { GIFT_WORDS } from './vocabulary.ts';
import { parseWhen } from './when.ts';

export function readDetails(settings: Settings): Details {
  const details = { ...NO_DETAILS };
  for (const field of TEXT_FIELDS) {
    details[field] = settings.read(field, (entry) => readText(entry, field)) ?? '';
  }
  details.when = settings.read('when', (it) => (isNone(it) ? '' : parseWhen(textOf(it)))) ?? '';
  details.gifts =
    settings.read('gifts', (it) => (isNone(it) ? '' : readWord(it, GIFT_WORDS))) ?? '';
  return details;
}

const isNone = (entry: Entry): boolean => isBlank(entry) || /^none$/i.test(textOf(entry));

function readText(entry: Entry, field: TextField): string {
  if (isBlank(entry)) return '';
  if (entry.value.kind === 'text' && entry.value.isCutByComment) {
    throw new Refusal(`A # cuts ${field} short. Put the text in quotes.`);
  }
  const text = tidyText(textOf(entry), field);
  const [length, limit] = [countCharacters(text), TEXT_LIMITS[field]];
  if (length <= limit) return text;
  throw new Refusal(
    `${field} has ${length} characters, and the limit is ${limit}. Shorten it by ${length - limit}.`,
  );
}
