import type { JSX } from 'preact';
import { resultText } from '../../calculator/calculator.ts';
import type { Look, Result } from '../../calculator/report/report.ts';

interface Props {
  readonly value: Result;
  /** Its key, where it is one of the current inputs' results. */
  readonly result?: string;
  readonly fraction?: boolean;
}

export function Figure({ value, result, fraction }: Props): JSX.Element {
  const text = resultText(value);
  return (
    <>
      {result ? (
        <data data-result={result} value={`${value}`}>
          {text}
        </data>
      ) : (
        text
      )}
      {fraction && typeof value === 'object' && <small class="fraction">{`${value}`}</small>}
    </>
  );
}

export function toneClass({ tone, pale }: Look): string {
  return pale ? `${tone} pale` : tone;
}

export function Swatch({ look }: { look: Look }): JSX.Element {
  return (
    <i class={`swatch ${toneClass(look)}`} aria-hidden="true">
      {look.mark}
    </i>
  );
}

export function Key({ looks, lead }: { looks: readonly Look[]; lead?: string }): JSX.Element {
  return (
    <p class="key">
      {lead}
      {looks.map((look) => (
        <span>
          <Swatch look={look} />
          {look.name}
        </span>
      ))}
    </p>
  );
}
