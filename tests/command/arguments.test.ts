import { describe, expect, test } from 'vitest';
import { parseArguments, type Call } from '../../scripts/command/arguments.ts';
import { parsePrintOrder } from '../../scripts/command/print-order.ts';
import { parsePartyFile } from '../../src/party/file/parse.ts';
import { standardParty } from '../../src/party/standard-party.ts';
import { OFFICE } from '../support/command.ts';

const office = parsePartyFile(Buffer.from(OFFICE), 'party.yaml');
const parse = (line) => parseArguments(line.split(' '));
const orderFor = (line, party?) => parsePrintOrder(parse(`print ${line}`) as Call, party);
const sheetsFor = (line, party?) => orderFor(line, party).sheets.map(({ name }) => name);

test.each([
  ['pirnt', 'Unknown command "pirnt". Did you mean "print"?'],
  ['constructor', 'Use init, link, print or build.'],
  ['--verison', 'Did you mean "--version"?'],
  ['print --sheets card', 'Unknown option "--sheets". Did you mean "--sheet"?'],
  ['print -out kit', 'Unknown option "-out". Did you mean "--out"?'],
  ['print --out', '--out needs a value'],
  ['print --out=', '--out needs a value'],
  ['print --out --paper a4', '--out needs a value'],
  ['print --sheet ,', '--sheet needs a value'],
  ['print --out a --out b', '--out is given twice'],
  ['print my party.yaml', '"party.yaml" is one word too many'],
  ['build --paper a4', 'build takes no --paper'],
])('"%s" is refused with its mend', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

describe('narrowing the kit', () => {
  test('takes lists, repeats and other spellings', () => {
    const line =
      '--sheet Dice-Card,claim-cards --sheet=dice-card --paper A4 --ink colour,monochrome';
    expect(sheetsFor(line)).toEqual(['dice-card', 'claim-cards']);
    expect(orderFor(line)).toMatchObject({ papers: ['a4'], inks: ['color', 'mono'] });
  });

  test('"card" is the party’s own, or both without a party', () => {
    expect(sheetsFor('--sheet card', standardParty('dice'))).toEqual(['dice-card']);
    expect(sheetsFor('--sheet card')).toEqual(['classic-card', 'dice-card']);
  });

  test('only a party with standard rules gets the rulebook', () => {
    expect(sheetsFor('--out kit', office)).not.toContain('classic-rulebook');
    const order = orderFor('--sheet rulebook', standardParty('classic'));
    expect(order.sheets.map(order.pathOf)).toEqual(['print/classic-rulebook/']);
  });

  test.each([
    ['--sheet rulebook', 'house rules differ'],
    ['--sheet dice-card', 'it plays the classic game'],
    ['--sheet slips', 'Did you mean "number-slips"?'],
    ['--paper legal', 'Use letter or a4.'],
    ['--ink colr', 'Did you mean "color"?'],
    ...['1', '201', '-3', '2.5', '1e1', 'many'].map((n) => [`--players ${n}`, 'from 2 to 200']),
  ])('%s is refused', (line, message) => {
    expect(() => orderFor(line, office)).toThrow(message);
  });
});
