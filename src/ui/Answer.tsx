import type { JSX } from 'preact';
import type { Report, Result } from '../calculator/report/report.ts';
import { useSession } from './context.ts';
import { Figure } from './results/Figure.tsx';

interface Props {
  readonly report?: Report;
  readonly figure?: Result;
  /** What is wrong, when there is no report. With nothing wrong, a box is still being filled in. */
  readonly problem?: string;
}

export function Answer({ report, figure, problem }: Props): JSX.Element {
  const { headline, fractions } = useSession();
  return (
    <div class="answer" role="status" aria-atomic="true">
      {report && figure !== undefined ? (
        <>
          <b>
            {report.answer}
            <span class="unseen">: </span>
          </b>
          <strong>
            <Figure value={figure} result={headline} />
          </strong>{' '}
          <small>
            {fractions && typeof figure === 'object' && `${figure}`.length < 30 ? `Exactly ${figure}` : report.detail}
          </small>
        </>
      ) : (
        <>
          <b>{problem ? 'No odds yet' : 'Waiting for a number…'}</b> <small class="problem">{problem}</small>
        </>
      )}
    </div>
  );
}
