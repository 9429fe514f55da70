import type { JSX } from 'preact';
import { inputsOf, type Forecast } from '../../calculator/calculator.ts';
import { draftOf } from '../../calculator/inputs/draft.ts';
import { writeLink } from '../../calculator/inputs/link.ts';
import { sayQuantity } from '../../calculator/odds/outcomes.ts';
import { inert } from '../../calculator/report/chat.ts';
import { useCalculator } from '../context.ts';

function describeForecast(title: string, { report, figure, standing }: Forecast, difference?: string): string {
  return [
    title,
    [report.answer, sayQuantity(figure)].filter(Boolean).join(': '),
    difference,
    report.detail,
    standing?.begun && standing.text,
    ...(report.warnings ?? []).map(({ text }) => text),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Ways to keep the present set-up: pinned beside the next, or as a link. */
export function Sharing({ link }: { link: string }): JSX.Element {
  const { label, calculator, live, values, forecast, difference, act } = useCalculator();
  const line =
    live && forecast ? inert(`${label}: ${describeForecast(calculator.title, forecast, difference)}`) : undefined;
  function togglePin(): void {
    const fields = inputsOf(calculator);
    if (values.pin) act({ done: 'Unpinned.', set: { pin: '' } });
    else act({ done: 'Pinned. Change an input to compare.', set: { pin: writeLink(fields, draftOf(fields, values)) } });
  }
  return (
    <div class="actions keeping scripted">
      {calculator.curves && (
        <button type="button" disabled={!forecast} onClick={togglePin}>
          <span>{values.pin ? 'Unpin' : 'Pin this'}</span>
        </button>
      )}
      <button type="button" data-copy-link={link} disabled={!forecast}>
        Copy link
      </button>
      <button type="button" data-copy-link={link} data-line={line} disabled={!forecast}>
        Copy for chat
      </button>
      <button type="button" data-share={link} disabled={!forecast}>
        Share
      </button>
    </div>
  );
}
