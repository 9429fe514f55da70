import { hydrate, render, type JSX } from 'preact';
import type { Calculator } from '../../calculator/calculator.ts';
import { CalculatorView, type Placement } from '../../ui/CalculatorView.tsx';
import { ignoreDoubleTaps } from '../../ui/guards/double-tap.ts';
import { keepFocus } from '../../ui/guards/keep-focus.ts';
import { surviveTranslation } from '../../ui/guards/translation.ts';

/** What an island's source files export between them. */
interface Code {
  readonly default: Calculator;
  /** For a calculator that has a view of its own round `CalculatorView`. */
  readonly View?: typeof CalculatorView;
  /** Islands that are no calculator, by their kind. */
  readonly ISLANDS?: Record<string, (props: Placement, declared: unknown) => JSX.Element>;
}

/** Fetches an island's own code, and gives the way to draw what the server drew. */
async function drawerOf({ island = '', props = '', view, declaration }: DOMStringMap): Promise<() => JSX.Element> {
  const modules: unknown[] = await Promise.all(
    [view, declaration].map((file) => file && import(/* @vite-ignore */ file)),
  );
  const { default: declared, View = CalculatorView, ISLANDS } = Object.assign({}, ...modules) as Code;
  const given = JSON.parse(props) as Placement;
  return () => ISLANDS?.[island]?.(given, declared) ?? <View {...given} calculator={declared} />;
}

export function wakeIslands(): void {
  const watch = surviveTranslation();
  for (const root of document.querySelectorAll<HTMLElement>('[data-island]')) {
    ignoreDoubleTaps(root);
    root.addEventListener('click', keepFocus);
    void drawerOf(root.dataset).then((draw) => {
      hydrate(draw(), root);
      watch(root, () => render(draw(), root));
    });
  }
}
