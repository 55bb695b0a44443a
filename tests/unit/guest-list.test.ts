import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctName } from '../../src/party/guest-list/names.ts';
import { parseGuestList } from '../../src/party/guest-list/parse.ts';
import cases from '../fixtures/guest-lists.json';

test.each(cases)('$case', ({ text, players = [], refused }) => {
  const list = parseGuestList(text);
  expect(list.players).toEqual(players);
  if (refused) expect(list.problem).toContain(refused);
});

const three = ['Ana Lee', 'Bo Ruiz', 'Cy Oz'];

test.each([
  'Ana Lee, Bo Ruiz and Cy Oz',
  'Guests: Ana Lee, Bo Ruiz, & Cy Oz',
  'Ana Lee、Bo Ruiz，Cy Oz',
  'Ana Lee\tBo Ruiz\tCy Oz',
  'Ana Lee,\nBo Ruiz,\nCy Oz',
  'Ana Lee\rBo  Ruiz\u200b\u2028Cy\u00a0Oz',
  'Guest list:\n(1) Ana Lee\n#2 Bo Ruiz\n3.Cy Oz',
  'Holiday party\nName\nAna Lee\nBo Ruiz\nCy Oz',
  '- [ ] Ana Lee\n- [x] Bo Ruiz\n☐ Cy Oz',
  '1.\tAna Lee\n2.\tBo Ruiz\n3.\tCy Oz',
  '•\tAna Lee\n•\tBo Ruiz\n•\tCy Oz',
  '"Ana Lee"\n"Bo Ruiz"\n"Cy Oz"',
  "To: 'Ana Lee' <a@example.org>,\n Bo Ruiz <b@example.org>\nCc: Cy Oz <c@example.org>",
  'Ana Lee (a@example.org)\nBo Ruiz - b@example.org\nCy Oz c@example.org',
  'Email,Full Name,RSVP\na@example.org,Ana Lee,Yes\nb@example.org,"Bo Ruiz",Yes\n,,\nc@example.org,Cy Oz,Maybe',
  'sep=;\nGuests;\nLast name;First name\nLee;Ana\nRuiz;Bo\nOz;Cy\nTotal;3',
  'Ana Lee,a@example.org\nBo Ruiz,b@example.org\nCy Oz,c@example.org',
  '1\tAna\tLee\n2\tBo\tRuiz\n3\tCy\tOz',
  '\tName\tTeam\n\tAna Lee\tSales\n\tBo Ruiz\tDesign\n\tCy Oz\tSales',
  'Name\tNotes\nAna Lee\t"Vegan\nComes late"\nBo Ruiz\t\nCy Oz\tNone',
  '```csv\nGuests,Name\n1,Ana Lee\n2,Bo Ruiz\n1,Cy Oz\n```',
  'Employee\tTeam\nAna Lee\tHR\nBo Ruiz\tIT\nCy Oz\tArt',
  'Ana Lee,\nBo Ruiz, and Cy Oz',
  'Ana Lee, Bo Ruiz <b@example.org>, Cy Oz <c@example.org>',
  'Ana Lee\tSales\nBo Ruiz\tDesign\nCy Oz\tSales',
  '| Name | Age |\n|---|---|\n| Ana Lee | 9 |\n| Bo Ruiz | 40 |\n| Cy Oz | 71 |',
])('%j is the same three people', (text) => {
  expect(parseGuestList(text).players).toEqual(three);
});

test.each([
  ['Lee, Ana <a@example.org>; Ruiz, Bo <b@example.org>', ['Lee, Ana', 'Ruiz, Bo']],
  ['a@example.org, Bo <b@example.org>, <c@example.org>', ['a@example.org', 'Bo', 'c@example.org']],
  ['Ana\nGuest\nBo', ['Ana', 'Guest', 'Bo']],
  ['Mary Ann\tLee\nBo\tRuiz\nCy\tOz', ['Mary Ann Lee', 'Bo Ruiz', 'Cy Oz']],
  ['Kids: Ana, Bo\nAdults: Cy, Di', ['Ana', 'Bo', 'Cy', 'Di']],
  ['Lee, Ana\nRuiz, Bo', ['Lee, Ana', 'Ruiz, Bo']],
  ['Ana, Bo, Cy,\nDi, Ed', ['Ana', 'Bo', 'Cy', 'Di', 'Ed']],
  ['Ana, Di Oz, Jr., Bo & Cy', ['Ana', 'Di Oz, Jr.', 'Bo & Cy']],
  ['Ana and Bo\nCy', ['Ana and Bo', 'Cy']],
  ['50 Cent\n2Pac\n+1 of Ana', ['50 Cent', '2Pac', '+1 of Ana']],
  ['sam\nSam\nSam (1)', ['sam (2)', 'Sam (3)', 'Sam (1)']],
  ['Zoe\u0308\nZoë', ['Zoë (1)', 'Zoë (2)']],
  ['２ people', ['Player 1', 'Player 2']],
])('%j', (text, players) => expect(parseGuestList(text).players).toEqual(players));

test.each([
  ['', 'at least 2'],
  ['-4', 'at least 2'],
  ['4.5', 'whole number'],
  ['99999999999', 'at most 200'],
  [`Ana\n${'é'.repeat(61)}`, 'at most 60'],
  ['é'.repeat(50_001), '100 kB'],
  ['Sam\n'.repeat(201), 'at most 200'],
])('refusal %#', (text, reason) => expect(parseGuestList(text).problem).toContain(reason));

test('the limits themselves are allowed', () => {
  expect(parseGuestList(`Ana\n${'🎁'.repeat(60)}`).players).toHaveLength(2);
  expect(new Set(parseGuestList('Sam\n'.repeat(200)).players).size).toBe(200);
});

test('a latecomer who shares a name is told apart', () => {
  expect(distinctName('Sam', ['sam', 'Sam (2)'])).toBe('Sam (3)');
  expect(distinctName('Ana', ['Sam'])).toBe('Ana');
});

test('any paste gives distinct names or a reason', async () => {
  const piece = fc.constantFrom(
    'Ana',
    'Name',
    '\n',
    '\t',
    ',',
    ';',
    '"',
    ' ',
    '<a@b>',
    '1.',
    '|',
    ':',
    ' and ',
    '🎁',
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const { players, problem } = parseGuestList(pieces.join(''));
    expect(players.length >= 2).toBe(!problem);
    expect(new Set(players.filter(Boolean)).size).toBe(players.length);
  });
  await fc.assert(property, { seed: 4, numRuns: 2000 });
});
