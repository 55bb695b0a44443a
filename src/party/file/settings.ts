import { describeUnknownKey, keyOf, type Key } from './keys.ts';
import { attempt, type Problem } from './problems.ts';
import type { Entry } from './tree.ts';
import { simplify } from './words.ts';

/** A file's entries by key. No key has two meanings, so it does not matter which group it is in. */
export class Settings {
  readonly problems: Problem[];
  readonly #entries = new Map<Key, Entry>();

  constructor(entries: Entry[], problems: Problem[]) {
    this.problems = problems;
    for (const entry of entries) this.#add(entry);
  }

  lineOf(key: Key): number | undefined {
    return this.#entries.get(key)?.line;
  }

  /** `undefined` if the key is absent, or if `reader` refuses its value. */
  read<T>(key: Key, reader: (entry: Entry) => T): T | undefined {
    const entry = this.#entries.get(key);
    return entry && attempt(this.problems, entry.line, () => reader(entry));
  }

  /** Does nothing if the key is absent. */
  refuse(key: Key, message: string): void {
    if (this.#entries.has(key)) this.problems.push({ line: this.lineOf(key), message });
  }

  #add(entry: Entry, group?: Key): void {
    const { line, value } = entry;
    let key = group === 'ending' && simplify(entry.key) === 'kind' ? 'ending' : keyOf(entry.key);
    // Each game has one of the two, and nobody should have to remember which.
    if (key === 'end') key = 'ending';

    if (!key) {
      this.problems.push({ line, message: describeUnknownKey(entry.key, group === 'rules') });
    } else if (value.kind === 'map' && ['rules', 'details', 'ending'].includes(key)) {
      for (const inner of value.entries) this.#add(inner, key);
    } else if (key === 'rules' || key === 'details') {
      if (
        value.kind === 'list' ? value.entries.length === 0 : value.kind === 'text' && value.isNull
      )
        return;
      const mend = 'Put each on an indented line below it, as "key: value" with no dash.';
      this.problems.push({ line, message: `${key} is a group of settings. ${mend}` });
    } else if (this.#entries.has(key)) {
      const message = `${entry.key} is already set on line ${this.lineOf(key)}. Keep only one.`;
      this.problems.push({ line, message });
    } else {
      this.#entries.set(key, entry);
    }
  }
}
