import type { Line } from './wording.ts';

/** The dice card's lines that no option rewords. */
export const diceLines = {
  deal: {
    lead: 'Deal',
    text: 'Everyone brings one wrapped gift, within the agreed budget. Jumble them and deal one each, blind. Your own is fine.',
    clause: 'the-deal',
  },
  sit: {
    lead: 'Sit',
    text: 'Make a circle, facing in. Pick Player 1 any fair way, and number the seats clockwise.',
    clause: 'seats',
  },
  turn: {
    lead: 'Roll',
    text: 'Player 1 starts each round. Roll one die, finish its action, then hand the die on clockwise.',
    clause: 'a-turn',
  },
  left: {
    lead: 'Left is clockwise',
    text: 'It is the next higher seat. The last seat’s left is Player 1.',
    clause: 'left',
  },
  swaps: { lead: 'Swaps', text: 'Wrapped or open, any gift can go.', clause: 'swaps' },
  reveal: {
    lead: 'Reveal',
    text: 'Open every gift that is still wrapped. Each seat keeps the gift it has.',
    clause: 'the-reveal',
  },
  keep: { lead: 'Then', text: 'Each seat keeps the gift it has.', clause: 'keeping' },
  claims: {
    lead: 'Hard to pass',
    text: 'Letter the gift and a claim card. The card moves in its place.',
    clause: 'claim-cards',
  },
  leaving: {
    lead: 'Leaving',
    text: 'The seat stays in, and the host plays it. Nobody joins after the first roll.',
    clause: 'leaving',
  },
  lost: {
    lead: 'Lost track',
    text: 'Count one gift or claim a seat, and agree on the round and the player.',
    clause: 'lost-track',
  },
} satisfies Record<string, Line>;
