import { hydrate, type JSX } from 'preact';
import type { Calculator } from '../../calculator/calculator.ts';
import { CalculatorView, type Placement } from '../../ui/CalculatorView.tsx';
import { ignoreDoubleTaps } from '../../ui/guards/double-tap.ts';
import { keepFocus } from '../../ui/guards/keep-focus.ts';
import { surviveTranslation } from '../../ui/guards/translation.ts';
import type { GameWideKind } from './game-wide.tsx';

export type IslandKind = 'calculator' | GameWideKind;

/** Fetches an island's own code, and gives the element that the server drew. */
async function elementOf({ island, props = '', declaration = '' }: DOMStringMap): Promise<JSX.Element> {
  const given: unknown = JSON.parse(props);
  if (island !== 'calculator')
    return (await import('./game-wide.tsx')).GAME_WIDE[island as GameWideKind](given as never);
  const module = (await import(/* @vite-ignore */ declaration)) as { default: Calculator };
  return <CalculatorView {...(given as Placement)} calculator={module.default} />;
}

export function wakeIslands(): void {
  surviveTranslation();
  for (const root of document.querySelectorAll<HTMLElement>('[data-island]')) {
    ignoreDoubleTaps(root);
    root.addEventListener('click', keepFocus);
    void elementOf(root.dataset).then((element) => hydrate(element, root));
  }
}
