import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { standardClassic } from '../../../content/tables/classic-presets.ts';
import { randomBelow } from '../../browser/random.ts';
import { oncePerTap } from '../../browser/tap-guard.ts';
import { DECK_SIZE, drawOrder, usesCards } from '../../game/classic/order.ts';
import { canRunForever } from '../../game/classic/rules.ts';
import type { Pile } from '../../game/classic/state.ts';
import { parseGuestList } from '../../party/guest-list/parse.ts';
import { namePiles } from '../../rulebook/classic-wording.ts';
import { ClassicRuleFields } from '../../views/ClassicRuleFields.tsx';
import { ErrorText, Field, Select } from '../../views/fields.tsx';
import { SaveSwitch } from '../host/controls.tsx';
import type { LinkedParty } from '../host/PartyGate.tsx';
import type { Host } from '../host/use-host.ts';
import { LazyGameLength } from '../LazyGameLength.ts';
import type { ClassicGame } from './classic-game.ts';
import { GuestPreview } from './GuestPreview.tsx';

interface Props {
  host: Host<ClassicGame>;
  linked?: LinkedParty<'classic'>;
}

export function RefereeSetUp({ host, linked }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [rules, setRules] = useState(linked?.party.rules ?? standardClassic);
  // By name, so that these survive an edit higher up the list.
  const [inSecondPile, setInSecondPile] = useState<string[]>([]);
  const [starter, setStarter] = useState('');
  const [refused, setRefused] = useState(false);
  const guests = useMemo(() => parseGuestList(text), [text]);
  const { players, problem } = guests;
  const pileNames = namePiles(linked?.party.details);
  const pileOf = (name: string): Pile => (rules.piles === 2 && inSecondPile.includes(name) ? 1 : 0);
  const tooManyForCards = usesCards(rules.order) && players.length > DECK_SIZE;

  function start(): void {
    if (problem || tooManyForCards || canRunForever(rules)) {
      setRefused(true);
      if (problem) host.root.current!.querySelector('textarea')!.focus();
      else host.root.current!.querySelector('.error')?.scrollIntoView({ block: 'center' });
      return;
    }
    const order = drawOrder(
      rules.order,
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
  return (
    <form class="referee-setup">
      <div>
        <Field
          label="Players"
          hint="Type how many, or paste names from a list, an email or a spreadsheet."
          error={showsProblem ? problem : undefined}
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
        {!problem && (
          <GuestPreview
            guests={guests}
            rules={rules}
            pileNameOf={(name) => pileNames[pileOf(name)]}
            onMovePile={(name) =>
              setInSecondPile(
                pileOf(name)
                  ? inSecondPile.filter((other) => other !== name)
                  : [...inSecondPile, name],
              )
            }
          />
        )}
      </div>
      <div>
        <ClassicRuleFields rules={rules} onChange={setRules} />
        {tooManyForCards && (
          <ErrorText>{`A deck has only ${DECK_SIZE} cards, and you have ${players.length} players. Choose another order, such as drawn numbers.`}</ErrorText>
        )}
        {rules.order === 'seats' && !problem && (
          <Select
            label="Starter"
            hint="Play goes down the list from here, so list the players as they sit."
            choices={players.map((name) => ({ value: name, label: name }))}
            value={starter}
            onChange={setStarter}
          />
        )}
        {!problem && !canRunForever(rules) && (
          <LazyGameLength ruleSet={{ game: 'classic', rules }} players={players.length} />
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
