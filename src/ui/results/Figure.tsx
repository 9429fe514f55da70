import type { JSX } from 'preact';
import { sayQuantity, type Quantity } from '../../calculator/odds/outcomes.ts';

interface Props {
  readonly value: Quantity;
  /** Its key, where this is the one place that marks it as a result. */
  readonly result?: string;
  readonly text?: string;
  readonly exact?: boolean;
}

export function Figure({ value, result, exact, text = sayQuantity(value, exact) }: Props): JSX.Element {
  return (
    <data data-result={result || undefined} value={`${value}`}>
      {text}
    </data>
  );
}

/** A figure in a table, with its fraction beneath when the reader wants it exact. */
export function CellFigure(props: Props): JSX.Element {
  const { value, result, exact, text } = props;
  return (
    <>
      {result ? <Figure {...props} /> : <span>{text ?? sayQuantity(value, exact)}</span>}
      {exact && typeof value === 'object' && <small class="fraction">{`${value}`}</small>}
    </>
  );
}
