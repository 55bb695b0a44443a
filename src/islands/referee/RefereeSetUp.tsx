import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { standardClassic } from '../../../content/tables/classic-presets.ts';
import { randomBelow } from '../../browser/random.ts';
import { oncePerTap } from '../../browser/tap-guard.ts';
import { drawOrder } from '../../game/classic/order.ts';
import {
  canRunForever,
  CLASSIC_OPTION_NAMES,
  type ClassicRules,
} from '../../game/classic/rules.ts';
import type { Pile } from '../../game/classic/state.ts';
import { namePiles } from '../../rulebook/classic-wording.ts';
import { deckProblem } from '../../rulebook/problems.ts';
import { ClassicRuleFields } from '../../views/ClassicRuleFields.tsx';
import { ErrorText, Field, Select } from '../../views/fields.tsx';
import { SaveSwitch } from '../host/controls.tsx';
import type { LinkedParty } from '../host/PartyGate.tsx';
import type { Host } from '../host/use-host.ts';
import { lazy } from '../lazy.tsx';
import type { ClassicGame } from './classic-game.ts';
import { GuestPreview } from './GuestPreview.tsx';
import { readGuestList, useGuestList } from './use-guest-list.ts';

const GameLength = lazy(async () => (await import('../../views/GameLength.tsx')).GameLength);

interface Props {
  host: Host<ClassicGame>;
  linked?: LinkedParty<'classic'>;
  /** The players of the game that was just ended, as they would be typed. */
  lastPlayers: string;
}

/** The card's wording is for a table. This says what the referee does in its place. */
function orderHint({ order }: ClassicRules, counted?: boolean): string | undefined {
  if (order === 'seats' || order === 'listed') return undefined;
  if (order === 'numbers' && counted)
    return 'Have guests draw numbered slips. The referee calls Player 1 first.';
  return `The referee ${order === 'numbers' ? 'draws the numbers' : 'deals the cards'} when you start. If you drew for real, list the players in that order and choose “As listed”.`;
}

export function RefereeSetUp({ host, linked, lastPlayers }: Props): JSX.Element {
  const [text, guests, setText] = useGuestList();
  const [rules, setRules] = useState(linked?.party.rules ?? standardClassic);
  // By name, so that these survive an edit higher up the list.
  const [inSecondPile, setInSecondPile] = useState<string[]>([]);
  const [starter, setStarter] = useState('');
  const [refused, setRefused] = useState(false);
  const { players } = guests;
  // The order settles who goes when, and is the host's to change on the night.
  const departs =
    linked &&
    CLASSIC_OPTION_NAMES.some(
      (option) => option !== 'order' && rules[option] !== linked.party.rules[option],
    );
  const pileNames = namePiles(linked?.party.details);
  const pileOf = (name: string): Pile => (rules.piles === 2 && inSecondPile.includes(name) ? 1 : 0);
  const movePile = (name: string): void =>
    setInSecondPile(
      pileOf(name) ? inSecondPile.filter((other) => other !== name) : [...inSecondPile, name],
    );

  async function start(): Promise<void> {
    const { players, counted, problem } = await readGuestList(text);
    if (problem || deckProblem(rules, players.length) || canRunForever(rules)) {
      setText(text);
      setRefused(true);
      if (problem) host.root.current!.querySelector('textarea')!.focus();
      else host.root.current!.querySelector('.error')?.scrollIntoView({ block: 'center' });
      return;
    }
    // With no names, a player is their slip, and a second draw would give everyone two numbers.
    const method = counted && rules.order === 'numbers' ? 'listed' : rules.order;
    const order = drawOrder(
      method,
      players.length,
      Math.max(0, players.indexOf(starter)),
      randomBelow,
    );
    const seated = order.map((place) => ({ ...place, name: players[place.listed] }));
    scrollTo(0, 0);
    host.advance({
      party: linked?.code ?? '',
      rules,
      piles: seated.map(({ name }) => pileOf(name)),
      pileNames,
      moves: [],
      players: seated,
      giftNames: {},
      clockSeconds: 0,
    });
  }

  // A list that is only one name or digit long is still being typed.
  const showsProblem = refused || /\d{3}|.{30}/s.test(text);
  const inPile = (pile: number): number => players.filter((name) => pileOf(name) === pile).length;
  return (
    <form class="referee-setup">
      <div>
        <Field
          label="Players"
          hint="Type how many, or paste names from a list, an email or a spreadsheet."
          error={showsProblem ? guests.problem : undefined}
        >
          {(ties) => (
            <textarea
              {...ties}
              data-main
              rows={4}
              dir="auto"
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
        {lastPlayers && !text && (
          <button type="button" class="field" onClick={() => setText(lastPlayers)}>
            Use the last game’s players
          </button>
        )}
        {players.length > 0 && (
          <GuestPreview
            players={players}
            rules={rules}
            pileNameOf={(name) => pileNames[pileOf(name)]}
            onMovePile={movePile}
          />
        )}
      </div>
      <div>
        <ClassicRuleFields
          rules={rules}
          orderHint={orderHint(rules, guests.counted)}
          onChange={setRules}
        />
        {departs && (
          <p class="notice">These are no longer the rules in your guests’ link. Tell the room.</p>
        )}
        {rules.piles === 2 && (
          <p class="notice">
            {pileNames.map((name, pile) => `${name} has ${inPile(pile)}. `)} Tap names under
            “Players” to move them.
          </p>
        )}
        <ErrorText>{deckProblem(rules, players.length)}</ErrorText>
        {rules.order === 'seats' && players.length > 0 && (
          <Select
            label="Starter"
            hint="Play goes down the list from here, so list the players as they sit."
            choices={players.map((name) => ({ value: name, label: name }))}
            value={starter}
            onChange={setStarter}
          />
        )}
        {players.length > 0 && !canRunForever(rules) && (
          <GameLength ruleSet={{ game: 'classic', rules }} players={players.length} />
        )}
        <SaveSwitch store={host.store} />
      </div>
      <div class="start">
        <button class="primary big" onClick={oncePerTap(start)}>
          Start game
        </button>
      </div>
    </form>
  );
}
