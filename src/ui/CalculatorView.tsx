import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { checkInputs, forecastOf, linkFieldsOf, type Calculator } from '../calculator/calculator.ts';
import { draftOf } from '../calculator/inputs/draft.ts';
import { writeLink } from '../calculator/inputs/link.ts';
import { readTableRulings } from '../calculator/inputs/table-rulings.ts';
import { openPlay } from '../calculator/rolls/play.ts';
import { calculatorHref } from './addresses.ts';
import { Answer } from './answer/Answer.tsx';
import { Outlook } from './answer/Outlook.tsx';
import { CalculatorContext, type InUse } from './context.ts';
import { showQuery } from './device/address-bar.ts';
import { recallRulings } from './device/table-rulings.ts';
import { carryOver, usePlay, type Place, type Reducer } from './device/use-play.ts';
import { useStored } from './device/use-stored.ts';
import { Form } from './form/Form.tsx';
import { Rulings, TableRulingsNotice } from './form/Rulings.tsx';
import { useLastGood } from './form/use-last-good.ts';
import { useUnfinished } from './form/use-unfinished.ts';
import { PartySlot } from './party/PartySlot.tsx';
import { Details } from './results/Details.tsx';
import { Notes } from './results/Notes.tsx';
import { loadMore } from './results/OnDemand.tsx';
import { LastRoll, RollView } from './roller/LastRoll.tsx';
import { NextSteps } from './roller/NextSteps.tsx';
import { Roller } from './roller/Roller.tsx';
import { useFetched } from './use-fetched.ts';

export interface Placement extends Place {
  /** The game's short name. */
  readonly label: string;
}

const PARTS = { Answer, Form, RollView, Details };

export type Parts = typeof PARTS;

interface Props extends Placement {
  readonly calculator: Calculator;
  /** For a calculator that draws these in its own way. */
  readonly parts?: Parts;
  /** Shown with the last roll. */
  readonly children?: ComponentChildren;
}

export function CalculatorView({ calculator, parts = PARTS, children, ...placement }: Props): JSX.Element {
  const { game, name, label, own } = placement;
  const [reduce, setReduce] = useState<Reducer>();
  const { play: opened, touched, carried, dispatch } = usePlay(calculator, placement, reduce);
  const stored = useStored(() => recallRulings(game));
  const [exact, setExact] = useState(false);

  // A roll for a seated character has to wait for the party's code.
  const live = opened !== undefined && (!opened.seating || reduce !== undefined);
  const play = opened ?? openPlay(calculator, '');
  const table = readTableRulings(calculator.rulings, play.linked ? '' : (stored ?? '')).draft;
  const draft = { ...table, ...play.draft };
  const { values, problems } = checkInputs(calculator, draft);
  const busy = calculator.awaits?.(values);
  const forecast =
    play.refusal || busy || Object.keys(problems).length > 0 ? undefined : forecastOf(calculator, values);
  const answered = useLastGood(live && !busy ? '' : undefined);
  const more = useFetched(loadMore, Boolean(values.pin));
  const difference = forecast && typeof more === 'object' ? more.differenceFromPin(calculator, values) : undefined;
  const [named, watchFocus] = useUnfinished(problems);

  const fields = linkFieldsOf(calculator);
  const query = writeLink(fields, draft);
  const edited = touched && Object.keys(play.draft).length > 0;
  useLayoutEffect(() => {
    if (own && edited) showQuery(query);
  }, [edited, query]);

  const { onward } = forecast?.report ?? {};
  useLayoutEffect(() => {
    if (edited && onward) carryOver(game, onward.calculator, onward.query);
  }, [edited, onward?.query]);

  const act: InUse['act'] = ({ done, set }) => dispatch({ kind: 'act', done, entries: draftOf(fields, set) });
  const editing = { prefix: `${game}-${name}`, draft, problems: named, dispatch };
  return (
    <CalculatorContext.Provider
      value={{ game, name, label, calculator, live, play, values, forecast, difference, exact, dispatch, act }}
    >
      {!own && (
        <a class="label" href={calculatorHref(game, name, edited ? query : '')}>
          <svg class="emblem" aria-hidden="true">
            <use href={`#emblem-${game}`} />
          </svg>
          {`${label} calculator · ${calculator.title}`}
        </a>
      )}
      <form
        class="calculator"
        data-calculator={game ? `${game}/${name}` : name}
        data-live={answered}
        aria-busy={busy}
        data-own={own ? '' : undefined}
        autocomplete="off"
        onSubmit={(event) => event.preventDefault()}
        {...watchFocus}
      >
        <p class="loading">
          <span>Loading your values…</span>
          <span>The calculator has not loaded. Check your connection, then reload.</span>
        </p>
        <parts.Answer problem={play.refusal ?? Object.values(named)[0]} />
        <fieldset class="workings" disabled={!live}>
          {game && <PartySlot onReducer={(reducer) => setReduce(() => reducer)} />}
          <Outlook />
          <div class="inputs">
            <div class="set-up">
              <TableRulingsNotice table={table} />
              {carried && <p class="notice">Carried over from your last rolls.</p>}
              <parts.Form {...editing} />
              {forecast?.report.warnings && <Notes notes={forecast.report.warnings} kind="warnings" />}
            </div>
            <div class="rolling">
              <Roller />
              <LastRoll View={parts.RollView} />
              {children}
              <NextSteps />
            </div>
            <Rulings {...editing} />
          </div>
          <parts.Details folded={!own} link={calculatorHref(game, name, query)} onExact={setExact} />
        </fieldset>
      </form>
    </CalculatorContext.Provider>
  );
}
