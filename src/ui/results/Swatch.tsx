import type { JSX } from 'preact';
import type { Look } from '../../calculator/odds/outcomes.ts';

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
