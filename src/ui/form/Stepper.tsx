import type { JSX } from 'preact';
import type { IntegerField } from '../../calculator/inputs/fields.ts';
import { wholeNumber } from '../../calculator/inputs/spelling.ts';
import { validity, type ControlProps } from './control-props.ts';
import { Label, Problem } from './Labels.tsx';

/** Beyond this span, tapping is too slow a way across the range. */
const SLIDER_SPAN = 30;
const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export function Stepper({
  id,
  name,
  field,
  entry,
  problem,
  onEdit,
  compact,
}: ControlProps<IntegerField> & { compact?: boolean }): JSX.Element {
  const { label, min, max, step } = field;
  const value = wholeNumber(entry) ?? field.default;
  const move = (direction: number): void => {
    const steps = (direction > 0 ? Math.floor : Math.ceil)((value - min) / step) + direction;
    onEdit(`${Math.min(max, Math.max(min, min + steps * step))}`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(direction);
  };
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onEdit(currentTarget.value);

  // The buttons and slider are for pointing at. A keyboard has the arrow keys, so they stay out of its way.
  return (
    <div class="field number">
      <Label id={id} field={field} />
      <div class="stepper">
        <button type="button" tabIndex={-1} aria-label={`Lower ${label}`} onClick={() => move(-1)}>
          −
        </button>
        <input
          id={id}
          name={name}
          // An iPhone's number pad has no minus.
          inputMode={min < 0 ? 'text' : 'numeric'}
          value={entry}
          onInput={onInput}
          onKeyDown={onKeyDown}
          {...validity(id, problem)}
        />
        <button type="button" tabIndex={-1} aria-label={`Raise ${label}`} onClick={() => move(1)}>
          +
        </button>
      </div>
      <div>
        {!compact && max - min > SLIDER_SPAN && (
          <input
            type="range"
            tabIndex={-1}
            aria-label={`${label} slider`}
            min={min}
            max={max}
            step={step}
            value={value}
            onInput={onInput}
          />
        )}
        <Problem id={id} problem={problem} />
      </div>
    </div>
  );
}
