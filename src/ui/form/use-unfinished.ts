import { useState } from 'preact/hooks';
import type { Problems } from '../../calculator/inputs/draft.ts';
import { isUnfinished } from '../../calculator/inputs/spelling.ts';

interface Watch {
  onInput(event: Event): void;
  onFocusOut(): void;
}

/** Holds back the problem of a box that is empty, or has a lone sign, until focus leaves it. */
export function useUnfinished(problems: Problems): [named: Problems, watch: Watch] {
  const [unfinished, setUnfinished] = useState<string>();
  const watch: Watch = {
    onInput({ target }) {
      const { inputMode, value } = target as HTMLInputElement;
      const box = (target as Element).closest<HTMLElement>('[data-field]');
      setUnfinished(inputMode && isUnfinished(value) ? box?.dataset.field : undefined);
    },
    onFocusOut: () => setUnfinished(undefined),
  };
  return [Object.fromEntries(Object.entries(problems).filter(([key]) => key !== unfinished)), watch];
}
