import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { historyKey, readHistory, takeStep, undoStep, type History } from '../../device/party-steps.ts';
import { useStored } from '../../device/use-stored.ts';
import { usePage } from './page-context.ts';

interface Props {
  /** Why the last thing asked for was not done. */
  readonly refusal: string;
  readonly onRefusal: (refusal: string) => void;
}

/** What was last done, with Undo, or last undone, with Redo. */
export function LastStep({ refusal, onRefusal }: Props): JSX.Element {
  const { game, kinds } = usePage();
  const history = useStored(() => readHistory(game), historyKey(game));
  const [closed, close] = useState<History>();
  const { steps = [], undone } = history ?? {};
  const said = undone ? `Undone: ${undone.step.done}` : steps.at(-1)?.done;
  return (
    <div class="last-step" hidden={!refusal && (!said || closed === history)}>
      <span role="status">
        <span class={refusal ? 'problem' : undefined}>{refusal || said}</span>
      </span>
      {undone && (
        <button type="button" onClick={() => onRefusal(takeStep(game, kinds, undone.step, undone.texts))}>
          Redo
        </button>
      )}
      {steps.length > 0 && (
        <button type="button" data-repeats onClick={() => onRefusal(undoStep(game, kinds))}>
          Undo
        </button>
      )}
      <button
        type="button"
        class="quiet"
        aria-label="Hide this"
        onClick={() => (refusal ? onRefusal('') : close(history))}
      >
        ✕
      </button>
    </div>
  );
}
