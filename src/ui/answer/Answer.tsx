import type { JSX } from 'preact';
import { useCalculator } from '../context.ts';
import { Figure } from '../results/Figure.tsx';

/** With no forecast and no `problem`, a box is still being filled in. */
export function Answer({ problem }: { problem?: string }): JSX.Element {
  const { forecast, difference, exact } = useCalculator();
  if (!forecast) {
    return (
      <div class="answer" role="status" aria-atomic="true">
        <b>{problem ? 'No odds yet' : 'Waiting for a number…'}</b>
        <small class="problem">{problem}</small>
      </div>
    );
  }
  const { report, figure, headline, standing } = forecast;
  const fraction = exact && typeof figure === 'object' && `${figure}`.length < 30 ? ` · exactly ${figure}` : '';
  return (
    <div class="answer" role="status" aria-atomic="true">
      <b>
        {report.answer}
        {figure !== '' && <span class="unseen">: </span>}
      </b>
      <strong>
        <Figure value={figure} result={headline} exact={exact} />
      </strong>
      <small
        data-run={standing?.begun ? '' : undefined}
      >{` ${standing?.begun ? standing.text : report.detail}${fraction}`}</small>
      {difference && <small class="pinned">{` ${difference}`}</small>}
    </div>
  );
}
