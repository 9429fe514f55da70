import type { JSX } from 'preact';
import { figure, signed } from '../../dice/format.ts';
import { total, type Term } from '../../dice/modifiers.ts';

/** The sum behind a bonus, where there is more than one thing in it. */
export function Terms({ terms }: { terms: readonly Term[] }): JSX.Element | null {
  const counted = terms.filter(({ value }, at) => at === 0 || value !== 0);
  return counted.length < 2 ? null : (
    <p class="terms">
      {counted.map(({ label, value, base }) => (
        <span>
          <b>{(base ? figure : signed)(value)}</b> {label}{' '}
        </span>
      ))}
      <b>= {(terms[0]?.base ? figure : signed)(total(terms))}</b>
    </p>
  );
}
