import { giftStyles } from '../../content/tables/games.ts';
import type { Card } from '../rulebook/card.ts';
import { classicCard } from '../rulebook/classic-card.ts';
import { namePiles } from '../rulebook/classic-wording.ts';
import { diceCard } from '../rulebook/dice-card.ts';
import type { Party } from './party.ts';

export function cardOf(party: Party): Card {
  const { gifts, budget } = party.details;
  const bring = gifts || budget ? giftStyles[gifts].bring : undefined;
  return party.game === 'dice'
    ? diceCard(party.rules)
    : classicCard(party.rules, namePiles(party.details), bring);
}
