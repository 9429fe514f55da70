import type { JSX } from 'preact';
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
import { carryOver, usePlay, type Place } from './device/use-play.ts';
import { useStored } from './device/use-stored.ts';
import { Form } from './form/Form.tsx';
import { Rulings, TableRulingsNotice } from './form/Rulings.tsx';
import { useUnfinished } from './form/use-unfinished.ts';
import { Details } from './results/Details.tsx';
import { Notes } from './results/Notes.tsx';
import { LastRoll } from './roller/LastRoll.tsx';
import { NextSteps } from './roller/NextSteps.tsx';
import { Roller } from './roller/Roller.tsx';

export interface Placement extends Place {
  /** The game's short name. */
  readonly label: string;
}

export function CalculatorView({ calculator, ...placement }: Placement & { calculator: Calculator }): JSX.Element {
  const { game, name, label, own } = placement;
  const { play: opened, touched, carried, unsaved, dispatch } = usePlay(calculator, placement);
  const stored = useStored(() => recallRulings(game));
  const [exact, setExact] = useState(false);

  const live = opened !== undefined;
  const play = opened ?? openPlay(calculator, '');
  const table = readTableRulings(calculator.rulings, play.linked ? '' : (stored ?? '')).draft;
  const draft = { ...table, ...play.draft };
  const { values, problems } = checkInputs(calculator, draft);
  const forecast = (play.refusal ?? Object.keys(problems).length > 0) ? undefined : forecastOf(calculator, values);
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
      value={{ game, name, label, calculator, live, play, values, forecast, exact, dispatch, act }}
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
        data-calculator={`${game}/${name}`}
        data-live={live ? '' : undefined}
        data-own={own ? '' : undefined}
        autocomplete="off"
        onSubmit={(event) => event.preventDefault()}
        {...watchFocus}
      >
        <p class="loading">
          <span>Loading your values…</span>
          <span>The calculator has not loaded. Check your connection, then reload.</span>
        </p>
        <Answer problem={play.refusal ?? Object.values(named)[0]} />
        <fieldset class="workings" disabled={!live}>
          <Outlook />
          <div class="inputs">
            <div class="set-up">
              <TableRulingsNotice table={table} />
              {carried && <p class="notice">Carried over from your last rolls.</p>}
              <Form {...editing} />
              {forecast?.report.warnings && <Notes notes={forecast.report.warnings} kind="warnings" />}
            </div>
            <Roller />
            <LastRoll unsaved={unsaved} />
            <NextSteps />
            <Rulings {...editing} />
          </div>
          <Details folded={!own} link={calculatorHref(game, name, query)} onExact={setExact} />
        </fieldset>
      </form>
    </CalculatorContext.Provider>
  );
}
