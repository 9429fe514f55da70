import { hydrate, type ComponentChildren, type JSX } from 'preact';
import type { Calculator } from '../../calculator/calculator.ts';
import { CalculatorView, type Placement } from '../../ui/CalculatorView.tsx';

const declarations = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { import: 'default' });

/**
 * An island's props must be data, so this one takes a calculator's id and its ready-made markup. It fetches that
 * declaration alone, and hydrates the markup with it.
 */
export default function CalculatorIsland({
  children,
  ...placement
}: Placement & { children?: ComponentChildren }): JSX.Element {
  function wake(root: HTMLElement | null): void {
    const markup = root?.firstElementChild;
    if (!markup) return;
    void declarations[`/src/games/${placement.game}/calculators/${placement.name}.ts`]?.().then((calculator) =>
      hydrate(<CalculatorView {...placement} calculator={calculator} />, markup),
    );
  }
  return <div ref={wake}>{children}</div>;
}
