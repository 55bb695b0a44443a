import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as words from '#words/classic/tool.ts';
import { tookBack } from '#words/host.ts';
import { tabsOf } from '../../../browser/storage/slots.ts';
import { oncePerTap } from '../../../browser/tap-guard.ts';
import { History, OurOwnRules, SavingControls, UndoAndRedo } from '../../../host/controls.tsx';
import { usePartySummary } from '../../../host/party-summary.ts';
import type { Tool } from '../../../host/use-tool.ts';
import { useAwake } from '../../../host/wake-lock.ts';
import { StepPicture } from '../../../ui/Art.tsx';
import { Fold } from '../../../ui/controls/Fold.tsx';
import { LookElephant } from '../../../ui/looks.tsx';
import { usePreload } from '../../../ui/on-demand.tsx';
import { billingOf, screenHeading } from '../play/billing.ts';
import { afterMove, afterUndo, moveToRedo, withClockStarted } from '../play/changes.ts';
import { Confetti, Podium } from '../play/Finale.tsx';
import { honorsOf, timesRobbed } from '../play/honors.ts';
import { namesIn, withKnownGifts } from '../play/names.ts';
import { paperOf, photoOf } from '../play/parcels.ts';
import { RulesCode } from '../play/RulingLink.tsx';
import { ROOM_CHANNEL, type ClassicGame } from '../play/save.ts';
import type { ClassicSetUp } from '../play/set-up.ts';
import { ClockField, TurnClock } from '../play/TurnClock.tsx';
import { useMoment } from '../play/use-moment.ts';
import { useStates } from '../play/use-states.ts';
import { applyClassic } from '../rules/apply.ts';
import { CLASSIC } from '../rules/index.ts';
import { closingMove, refusalOf, takingMove } from '../rules/legality.ts';
import { isHostMove, isRegularTurn, type ClassicMove, type ClassicState } from '../rules/state.ts';
import { tellClassicMove } from '../views/history.ts';
import { loadGifts, RefereeDialog, type DialogName } from './dialogs.tsx';
import { LastWord } from './LastWord.tsx';
import { NewestGift } from './NewestGift.tsx';
import { Results } from './Results.tsx';
import { Overrule, RulesInForce } from './rulings.tsx';
import { TurnCall } from './TurnCall.tsx';
import { WhoHasWhat } from './WhoHasWhat.tsx';

interface Props {
  tool: Tool<ClassicGame, ClassicSetUp>;
  game: ClassicGame;
}

/** The last move, or the one that Undo has just taken back. */
function tellLatest(game: ClassicGame, states: ClassicState[]): string {
  const names = namesIn(game);
  const state = states.at(-1)!;
  const undone = game.justUndid && moveToRedo(game, state);
  if (undone) return tookBack(tellClassicMove(state, undone, applyClassic(state, undone), names));
  const last = game.moves.at(-1);
  return last ? tellClassicMove(states.at(-2)!, last, state, names) : '';
}

export function RefereePlay(props: Props): JSX.Element {
  const about = usePartySummary(CLASSIC, props.game);
  return (
    <RulesCode.Provider value={about?.code ?? props.game.party}>
      <Game {...props} />
    </RulesCode.Provider>
  );
}

/** Keeps the room's board up to date. It does not go by the save, as saving may be off. */
function useBoard(game: ClassicGame): void {
  const room = tabsOf(ROOM_CHANNEL);
  useLayoutEffect(() => {
    room.onmessage = ({ data }) => data === 'ask' && room.postMessage(game);
    room.postMessage(game);
  }, [game]);
  useLayoutEffect(() => () => room.postMessage((room.onmessage = null)), []);
}

const isLastWord = (move: ClassicMove): boolean =>
  isHostMove(move) || ('target' in move && Boolean(move.allowed));

function Game({ tool, game }: Props): JSX.Element {
  const { store } = tool;
  const { moves } = game;
  const [dialog, setDialog] = useState<DialogName>();
  // It holds the moves too, so that the next move puts it away.
  const [refused, setRefused] = useState<{ target: number; moves: ClassicMove[] }>();
  const states = useStates(game);
  const state = states.at(-1)!;
  const over = state.phase === 'over';
  const closing = closingMove(state);
  const tooLate = refusalOf(state, { type: 'join', pile: 0 });
  const redo = moveToRedo(game, state);
  const newestGift = state.steals.length - 1;
  // The opening that ends a game leaves one gift to name.
  const asksName = newestGift >= 0 && (!over || moves.at(-1)!.type === 'open');
  const shown = withKnownGifts(game, state);
  const names = namesIn(shown);
  const play = (move: ClassicMove): void => tool.advance(afterMove(game, move));
  const taking = refused?.moves === moves && { type: takingMove(state), target: refused.target };
  const picks = closing === 'open' && game.rules.turn === 'wrapped';
  const isFromPile = closing === 'open' && game.parcels.length;

  const { moment, isFresh } = useMoment(game, states);
  const billing = useMemo(() => billingOf(game), [game.party, game.rules, game.about]);
  // It does not follow a description that is being typed, or a screen reader would repeat it.
  const latest = useMemo(() => tellLatest(shown, states), [moves, game.players]);
  const honors = over && honorsOf({ ...shown, state, robbed: timesRobbed(game.players, moves) });

  const newest = asksName && (
    <NewestGift
      game={game}
      gift={newestGift}
      name={shown.giftNames[newestGift]}
      onChange={store.set}
      onPhoto={() => setDialog('photo')}
    />
  );

  // The host's moves are made below the players, so each shuts their fold and goes back up.
  const lastWords = moves.filter(isLastWord).length;
  useLayoutEffect(() => {
    if (lastWords && isLastWord(moves.at(-1)!)) scrollTo(0, 0);
  }, [lastWords]);

  useAwake(!over);
  useBoard(game);
  usePreload(loadGifts);

  return (
    <div class={over ? 'referee over' : 'referee'}>
      <div class="top-bar">
        <TurnCall
          game={shown}
          state={state}
          heading={screenHeading(billing, game.rules)}
          picture={
            !over && moment?.from !== undefined ? (
              <StepPicture key={moves.length} name={moment.kind} />
            ) : (
              <LookElephant look={billing.look} />
            )
          }
          clock={game.clockSeconds > 0 && <TurnClock game={game} onChange={store.set} />}
        />
        <div class="latest">
          <p class="last-move" aria-live="polite">
            {latest}
          </p>
          {!over && newest}
        </div>
      </div>
      {honors && (
        <Podium
          honors={honors}
          paperOf={(gift) => paperOf(game, gift)}
          photoOf={(gift) => photoOf(game, gift)}
        />
      )}
      {over && isFresh && <Confetti />}
      <WhoHasWhat
        moment={isFresh ? moment : undefined}
        game={shown}
        state={state}
        play={play}
        onEdit={setDialog}
        onRefused={(target) => setRefused({ target, moves })}
      />
      {taking && (
        <Overrule
          key={taking.target}
          rules={game.rules}
          refusal={refusalOf(state, taking)!}
          move={words.taking[taking.type].label(names.player(taking.target))}
          onAllow={() => play({ ...taking, allowed: true })}
          onClose={() => setRefused(undefined)}
        />
      )}
      {honors && (
        <div class="afterwards">
          {newest}
          <Results
            game={shown}
            states={states}
            billing={billing}
            honors={honors}
            onSending={() => setDialog('sending')}
          />
        </div>
      )}
      <div class="tools">
        <OurOwnRules rules={game.rules} />
        <button class="for-room" onClick={() => setDialog('where')}>
          {words.showBoard}
        </button>
        <button
          aria-disabled={Boolean(tooLate)}
          title={tooLate && words.refusals[tooLate]}
          onClick={() => tooLate || setDialog('late')}
        >
          {words.addLateGuest}
        </button>
        <LastWord key={lastWords} state={state} play={play} onOpen={setDialog} />
        <History
          count={moves.length}
          label={words.steps(moves.length)}
          tell={(index) => tellClassicMove(states[index], moves[index], states[index + 1], names)}
        />
        <Fold class="drawer" summary={words.ourRules}>
          <div tabIndex={0}>
            {!over && (
              <ClockField
                seconds={game.clockSeconds}
                onChange={(clockSeconds) => store.set(withClockStarted({ ...game, clockSeconds }))}
              />
            )}
            <RulesInForce rules={game.rules} />
          </div>
        </Fold>
        <SavingControls tool={tool} />
      </div>
      <div class="controls">
        <UndoAndRedo
          store={store}
          undone={afterUndo(game)}
          redone={redo && afterMove(game, redo)}
        />
        <div class="main-move">
          {!over && (
            <button
              data-main
              class={isRegularTurn(state) ? 'primary big' : 'primary big ends-game'}
              onClick={oncePerTap(() => (isFromPile ? setDialog('pile') : play({ type: closing })))}
            >
              {picks ? words.picking : words.closing[closing]}
            </button>
          )}
        </div>
      </div>
      {dialog !== undefined && (
        <RefereeDialog
          name={dialog}
          onOpen={setDialog}
          game={game}
          state={state}
          saving={store.saving}
          onChange={store.set}
          onMove={tool.advance}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
