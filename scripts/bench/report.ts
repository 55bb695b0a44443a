export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export function markdownTable(heads: string[], rows: (string | number)[][]): string {
  return [heads, heads.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
