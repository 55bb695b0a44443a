/** Each value with the ways to write it. The first is the one that messages and the schema show. */
export type Vocabulary<T> = readonly (readonly [value: T, ...spellings: string[]])[];

/** Makes `stealLimit`, `steal_limit` and `Steal limit` the same word. */
export const simplify = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^\p{Pd}(?=\d)/u, 'minus')
    .replace(/[\s_+()\p{Pd}\p{Cf}]|\.0*$/gu, '')
    .replace(/^0+(?=\d)/, '');

export function lookUp<T>(text: string, vocabulary: Vocabulary<T>): T | undefined {
  const word = simplify(text);
  return vocabulary.find(([, ...spellings]) => spellings.map(simplify).includes(word))?.[0];
}

export const wordsOf = (vocabulary: Vocabulary<unknown>): string[] =>
  vocabulary.map(([, first]) => first);

export function listOf(words: readonly unknown[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** The candidate that `text` is most likely a slip for, if any is close. */
export function didYouMean(text: string, candidates: readonly string[]): string | undefined {
  const word = simplify(text).slice(0, 40);
  if (word.length < 3) return undefined;
  const [best] = candidates
    .map((candidate) => ({ candidate, slips: countSlips(word, simplify(candidate)) }))
    .sort((a, b) => a.slips - b.slips);
  if (best && best.slips <= Math.max(1, word.length / 3)) return best.candidate;
  return candidates.find((candidate) => simplify(candidate).includes(word));
}

/** Edit distance, in which two swapped letters are one slip. */
function countSlips(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= from.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= to.length; j++) {
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row[j] = Math.min(
        row[j - 1] + 1,
        rows[i - 1][j] + 1,
        rows[i - 1][j - 1] + Number(from[i - 1] !== to[j - 1]),
        swapped ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return rows[from.length][to.length];
}
