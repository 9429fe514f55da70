import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { headlineOf, inputsOf, PIN, resultText, type Calculator } from '../calculator/calculator.ts';
import { inert } from '../calculator/report/chat.ts';
import { checkDraft, draftOf } from '../calculator/inputs/draft.ts';
import type { Values } from '../calculator/inputs/fields.ts';
import { writeLink } from '../calculator/inputs/link.ts';
import { calculatorHref } from './addresses.ts';
import { Answer } from './Answer.tsx';
import { Curve, Pin } from './Compare.tsx';
import { SessionContext } from './context.ts';
import { Control, Form } from './form/Form.tsx';
import { useUnfinished } from './form/use-unfinished.ts';
import { keepFocus } from './keep-focus.ts';
import { Blocks } from './results/Blocks.tsx';
import { Notes } from './results/Notes.tsx';
import { Roller } from './roller/Roller.tsx';
import { Rulings, TableRulingsNotice } from './Rulings.tsx';
import { useDraft } from './use-draft.ts';

export interface Placement {
  readonly game: string;
  readonly name: string;
  /** The game's short name, which starts a line for chat. */
  readonly label: string;
  /** On its own page, where the address is its state. */
  readonly own: boolean;
}

export function CalculatorView({
  game,
  name,
  label,
  own,
  calculator,
}: Placement & { calculator: Calculator }): JSX.Element {
  const inputs = useMemo(() => inputsOf(calculator), [calculator]);
  const [{ draft, live, remembered, refusal }, edit] = useDraft({ game, inputs, rulings: calculator.rulings, own });
  const [fractions, showFractions] = useState(false);

  const { values, problems, results, report } = useMemo(() => {
    const checked = checkDraft(inputs, draft);
    if (refusal ?? Object.keys(checked.problems).length > 0) return { ...checked, results: {}, report: undefined };
    const odds = calculator.odds(checked.values);
    return { ...checked, results: odds, report: calculator.report(checked.values, odds) };
  }, [JSON.stringify(draft), refusal]);
  const [named, watchFocus] = useUnfinished(problems);

  const headline = report?.figure === undefined ? headlineOf(calculator, values, results) : undefined;
  const figure = report?.figure ?? (results as Record<string, string>)[headline ?? ''];
  const prefix = `${game}-${name}`;
  const set = (changes: Values): void => void edit(draftOf(inputs, changes));
  const editing = { draft, problems: named, edit };
  const link = calculatorHref(game, name, writeLink(inputs, draft));
  const line =
    report &&
    figure !== undefined &&
    `${label}: ${calculator.title} · ${report.answer}: ${resultText(figure)} · ${report.detail}`;

  return (
    <SessionContext.Provider value={{ game, calculator, prefix, values, results, headline, fractions, set }}>
      <form
        class="calculator"
        data-calculator={`${game}/${name}`}
        data-live={live ? '' : undefined}
        data-own={own ? '' : undefined}
        autocomplete="off"
        onSubmit={(event) => event.preventDefault()}
        onClick={keepFocus}
        {...watchFocus}
      >
        <p class="loading">
          <span>Loading your values…</span>{' '}
          <span>The calculator has not loaded. Check your connection, then reload.</span>
        </p>
        <Answer report={report} figure={figure} problem={refusal ?? Object.values(named)[0]} />
        <fieldset class="workings" disabled={!live}>
          <div class="inputs">
            <TableRulingsNotice remembered={remembered} draft={draft} />
            <Form {...editing} />
            {named.pin && <Control {...editing} prefix={prefix} name="pin" field={PIN} />}
            {report?.warnings && <Notes notes={report.warnings} kind="warnings" />}
            <Roller key={values[calculator.startsFrom ?? '']} ready={Boolean(report)} />
          </div>
          <div class="results">
            {report && <Blocks report={report} />}
            {calculator.curves && <Curve keys={calculator.curves} ready={Boolean(report)} />}
          </div>
          <div class="extras">
            <Rulings {...editing} ready={Boolean(report)} />
            {report && calculator.curves && <Pin />}
          </div>
          <div class="actions scripted">
            <button type="button" aria-pressed={fractions} onClick={() => showFractions(!fractions)}>
              Exact fractions
            </button>
            <button type="button" data-copy-link={link} disabled={!report}>
              Copy link
            </button>
            <button type="button" data-copy-link={link} data-line={line && inert(line)} disabled={!line}>
              Copy for chat
            </button>
            <button type="button" data-share={link} disabled={!report}>
              Share
            </button>
          </div>
        </fieldset>
      </form>
    </SessionContext.Provider>
  );
}
