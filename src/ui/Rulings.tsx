import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Draft } from '../calculator/inputs/draft.ts';
import { defaultsOf, mapValues } from '../calculator/inputs/fields.ts';
import { effectOf } from '../calculator/odds/readings.ts';
import { href } from './addresses.ts';
import { useSession } from './context.ts';
import { Fold } from './form/Fold.tsx';
import { Control, type Editing } from './form/Form.tsx';

/** Rulings that change these odds stand in the open, each with its other readings' numbers. */
export function Rulings({ ready, ...editing }: Editing & { ready: boolean }): JSX.Element | null {
  const { calculator, prefix, values, results } = useSession();
  const effects = useMemo(
    () => (ready ? mapValues(calculator.rulings, (_, key) => effectOf(calculator, values, results, key)) : {}),
    [ready, values],
  );
  const all = Object.entries(calculator.rulings);
  // They keep their places while a value is being retyped.
  const places = useRef(effects);
  if (ready) places.current = effects;
  const inOpen = all.filter(([name]) => places.current[name] ?? editing.problems[name]);
  const folded = all.filter((ruling) => !inOpen.includes(ruling));
  const controls = (rulings: typeof all): JSX.Element[] =>
    rulings.map(([name, field]) => (
      <Control key={name} {...editing} prefix={prefix} name={name} field={field} effect={effects[name]} />
    ));

  return all.length === 0 ? null : (
    <div class="switches">
      {inOpen.length > 0 && <p class="label">Rulings that change these odds</p>}
      {controls(inOpen)}
      {folded.length > 0 && <Fold title={inOpen.length > 0 ? 'Other rulings' : 'Rulings'}>{controls(folded)}</Fold>}
    </div>
  );
}

/** Says that this device's table rulings are in force, for as long as any of them is. */
export function TableRulingsNotice({ remembered, draft }: { remembered: Draft; draft: Draft }): JSX.Element | null {
  const { game, calculator, set } = useSession();
  const inForce = Object.entries(calculator.rulings).filter(
    ([key]) => key in remembered && remembered[key] === draft[key],
  );
  return inForce.length === 0 ? null : (
    <p class="notice">
      <span>
        Using <a href={href(`${game}/rulings/`)}>your table’s rulings</a>.{' '}
        {inForce.map(([key, { label, options }]) => `${label}: ${options[draft[key] as string]?.toLowerCase()}. `)}
      </span>
      <button type="button" onClick={() => set(defaultsOf(calculator.rulings))}>
        Reset
      </button>
    </p>
  );
}
