import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useCalculator } from '../../ui/context.ts';
import type { Editing } from '../../ui/form/Control.tsx';
import { MOST_ROLLS, NAMES } from '../survey.ts';
import { useSurvey } from './context.ts';

const EXAMPLES = ['4d6 drop lowest', 'd20+5 adv vs 15', '3d6!', '8d10cs>=7', '2d6\n1d12'];

/** A box for each roll, and under it how that was read. */
export function RollBoxes({ draft, problems, dispatch }: Editing): JSX.Element {
  const { values } = useCalculator();
  const { survey, held, request, prepare } = useSurvey();
  const typed = `${draft.roll ?? values.roll}`;
  const rows = typed.split('\n');
  const root = useRef<HTMLDivElement>(null);
  const focusRow = useRef(-1);
  useLayoutEffect(() => {
    // The value is trimmed, but a blank box at the top still holds its letter.
    request(`${/^\s*/.exec(typed)}${values.roll}`);
    root.current?.querySelectorAll('input')[focusRow.current]?.focus();
    focusRow.current = -1;
  });

  const withRow = (at: number, ...text: string[]): string =>
    [...rows.slice(0, at), ...text, ...rows.slice(at + 1)].join('\n');
  const edit = (at: number, text: string): void => dispatch({ kind: 'edit', entries: { roll: withRow(at, text) } });
  const replace = (roll: string, done: string): void => dispatch({ kind: 'act', entries: { roll }, done });
  // A damaged entry has no value, so the survey is not of it.
  const lines = problems.roll && !survey.problem ? [] : survey.lines;

  // One row past the limit is enough to show what is wrong, however long the link was.
  return (
    <div class="rolls" ref={root} data-held={held === values.roll || undefined} onFocusIn={prepare}>
      {rows.slice(0, MOST_ROLLS + 1).map((row, at) => {
        const { text = '', note, mistake, offers = [] } = lines[at] ?? {};
        const [id, name] = [`roll-${at}`, `Roll ${rows.length > 1 ? (NAMES[at] ?? '') : ''}`];
        return (
          <div class="field">
            <label for={id}>{name}</label>
            <input
              id={id}
              name="roll"
              value={row}
              placeholder="3d6 + 2"
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              onInput={({ currentTarget }) => edit(at, currentTarget.value)}
              aria-describedby={`${id}-problem`}
              aria-invalid={mistake && true}
            />
            {rows.length > 1 && (
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => replace(withRow(at), `Removed ${text}`)}
              >
                ✕
              </button>
            )}
            <p id={`${id}-problem`} class={mistake ? 'problem' : undefined}>
              {mistake && text && (
                <code>
                  {text.slice(0, mistake.start)}
                  <mark>{text.slice(mistake.start, mistake.end)}</mark>
                  {text.slice(mistake.end)}
                </code>
              )}
              {note}
            </p>
            <div class="actions">
              {offers.map((offer) => (
                <button
                  type="button"
                  onClick={() => replace(withRow((focusRow.current = at), offer), `Replaced ${text}`)}
                >
                  {`Use ${offer.replaceAll('\n', ' and ')}`}
                </button>
              ))}
            </div>
          </div>
        );
      })}
      <div class="actions examples scripted">
        {rows.length < MOST_ROLLS && (
          <button type="button" onClick={() => edit((focusRow.current = rows.length), '')}>
            + Compare
          </button>
        )}
        {EXAMPLES.map((roll) => (
          <button type="button" class="quiet" onClick={() => replace(roll, 'Filled in an example.')}>
            {roll.replace('\n', ' or ')}
          </button>
        ))}
      </div>
    </div>
  );
}
