import { readdirSync, readFileSync } from 'node:fs';

function readProcessFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

/**
 * The bytes held by a process and all its descendants, on Linux. It adds proportional set sizes,
 * because resident sizes would count the pages that a browser's processes share once for each.
 */
export function treeMemory(root: number): number {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [pid, /^PPid:\s*(\d+)/m.exec(readProcessFile(pid, 'status'))?.[1]] as const);
  const heldFrom = (pid: string): number =>
    parents
      .filter(([, parent]) => parent === pid)
      .reduce((sum, [child]) => sum + heldFrom(child), heldBy(pid));
  return heldFrom(String(root));
}

const heldBy = (pid: string): number =>
  1024 * Number(/^Pss:\s*(\d+)/m.exec(readProcessFile(pid, 'smaps_rollup'))?.[1] ?? 0);
