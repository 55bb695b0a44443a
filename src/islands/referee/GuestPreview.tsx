import type { JSX } from 'preact';
import type { ClassicRules } from '../../game/classic/rules.ts';
import type { GuestList } from '../../party/guest-list/parse.ts';
import { presetOf } from '../../rulebook/presets.ts';

const BEST_FROM = 6;
const QUICK_ABOVE = 20;

interface Props {
  guests: GuestList;
  rules: ClassicRules;
  pileNameOf(name: string): string;
  onMovePile(name: string): void;
}

function adviceFor({ players, counted }: GuestList, rules: ClassicRules): string[] {
  return [
    players.length < BEST_FROM && `It works, but it is best with ${BEST_FROM} or more.`,
    players.length > QUICK_ABOVE &&
      presetOf(rules)?.id !== 'quick' &&
      `With more than ${QUICK_ABOVE}, try the Quick preset.`,
    counted &&
      rules.order === 'numbers' &&
      'Count off, and the referee draws the order. If you drew real slips, set Order to “As listed”.',
    rules.piles === 2 && 'Tap a player to move them to the other pile.',
  ].filter((advice) => advice !== false && advice !== undefined);
}

/** The list as it was understood, for the host to check before the game starts. */
export function GuestPreview({ guests, rules, pileNameOf, onMovePile }: Props): JSX.Element {
  return (
    <div class="field">
      <p aria-live="polite">
        <b>{guests.players.length} players.</b> {adviceFor(guests, rules).join(' ')}
      </p>
      <ol class="guests" aria-label="The list as understood" tabIndex={0}>
        {guests.players.map((name) => (
          <li>
            {rules.piles === 2 ? (
              <button type="button" onClick={() => onMovePile(name)}>
                <span>
                  <bdi>{name}</bdi>: <b dir="auto">{pileNameOf(name)}</b>
                </span>
              </button>
            ) : (
              <bdi>{name}</bdi>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
