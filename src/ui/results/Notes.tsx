import type { JSX } from 'preact';
import type { Note } from '../../calculator/report/report.ts';
import { ruleHref } from '../addresses.ts';
import { useCalculator } from '../context.ts';

export function Notes({ notes, kind = 'notes' }: { notes: readonly Note[]; kind?: 'notes' | 'warnings' }): JSX.Element {
  const { game } = useCalculator();
  return (
    <div class={kind}>
      {notes.map(({ title, text, rule }) => (
        <p>
          <b>
            {rule ? <a href={ruleHref(game, rule)}>{title}</a> : title}
            {!title.endsWith('?') && ':'}
          </b>{' '}
          {text}
        </p>
      ))}
    </div>
  );
}
