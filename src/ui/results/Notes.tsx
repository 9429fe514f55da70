import type { JSX } from 'preact';
import type { Note } from '../../calculator/report/report.ts';
import { ruleHref } from '../addresses.ts';
import { useSession } from '../context.ts';
import { Figure } from './Figure.tsx';

export function Notes({ notes, kind = 'notes' }: { notes: readonly Note[]; kind?: 'notes' | 'warnings' }): JSX.Element {
  const { game, results, fractions } = useSession();
  return (
    <div class={kind}>
      {notes.map(({ title, text, rule, result }) => (
        <p>
          <b>
            {rule ? <a href={ruleHref(game, rule)}>{title}</a> : title}
            {!title.endsWith('?') && ':'}
          </b>{' '}
          {text} {result && <Figure value={results[result] ?? ''} result={result} fraction={fractions} />}
        </p>
      ))}
    </div>
  );
}
