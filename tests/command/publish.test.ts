import * as fs from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { RECORD } from '../../scripts/command/ownership.ts';
import { publish } from '../../scripts/command/publish.ts';
import { Desk } from '../support/command.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});
const { renameSync } = await vi.importActual<typeof fs>('node:fs');

let desk: Desk;
beforeEach(() => {
  desk = Desk.forTest();
  vi.mocked(fs.renameSync).mockImplementation(renameSync);
  for (const stream of ['log', 'error'] as const) vi.spyOn(console, stream).mockReturnValue();
});

function build(files: Record<string, string>): void {
  fs.rmSync(desk.path('built'), { recursive: true, force: true });
  for (const [file, text] of Object.entries(files)) desk.write(`built/${file}`, text);
  publish(desk.path('built'), desk.path('out'), { replacesEarlierBuild: true });
}

test('a build replaces the last one, and leaves what the user added or changed', () => {
  build({ 'index.html': 'one', 'old/a.pdf': 'one', 'pdf/b.pdf': 'one', 'edited.txt': 'one' });
  for (const file of ['CNAME', 'pdf/menu.pdf', 'edited.txt']) desk.write(`out/${file}`, 'mine');
  build({ 'index.html': 'two' });
  expect(desk.contents('out')).toEqual({
    [RECORD]: expect.any(String),
    'index.html': 'two',
    CNAME: 'mine',
    'pdf/menu.pdf': 'mine',
    'edited.txt': 'mine',
  });
  expect(desk.has('out/old')).toBe(false);
});

test.each([
  ['a file of the same name', 'index.html', 'index.html'],
  ['a PDF of the same name', 'pdf/card.pdf', 'pdf/card.pdf'],
  ['a file where a folder goes', 'pdf', 'pdf'],
  ['a folder where a file goes', 'index.html/notes.txt', 'index.html'],
])('%s stops the whole run', (_, mine, named) => {
  desk.write(`out/${mine}`, '%PDF mine');
  const files = { 'a.txt': 'new', 'index.html': 'new', 'pdf/card.pdf': 'new' };
  expect(() => build(files)).toThrow(`${desk.path(`out/${named}`)}\n`);
  expect(desk.contents('out')).toEqual({ [mine]: '%PDF mine' });
});

test('a built file that the user edited is not replaced', () => {
  build({ 'index.html': 'one' });
  desk.write('out/index.html', 'edited');
  expect(() => build({ 'index.html': 'two' })).toThrow('index.html');
  expect(desk.read('out/index.html')).toBe('edited');
});

test('whichever step of the swap fails, the earlier output is whole', () => {
  build({ 'index.html': 'one', 'old/a.pdf': 'one' });
  const before = { files: desk.contents('out'), entries: desk.list('out') };
  for (let failing = 1; failing <= 6; failing++) {
    let step = 0;
    vi.mocked(fs.renameSync).mockImplementation((from, to) => {
      if (++step === failing) throw new Error('in use');
      renameSync(from, to);
    });
    expect(() => build({ 'index.html': 'two', 'new/b.pdf': 'two' })).toThrow('in use');
    expect({ files: desk.contents('out'), entries: desk.list('out') }).toEqual(before);
  }
});
