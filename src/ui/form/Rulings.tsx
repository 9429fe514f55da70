import type { JSX } from 'preact';
import type { Draft } from '../../calculator/inputs/draft.ts';
import { sayValue } from '../../calculator/inputs/entry.ts';
import { defaultsOf, mapValues } from '../../calculator/inputs/fields.ts';
import { describeRulings } from '../../calculator/inputs/table-rulings.ts';
import { effectOf } from '../../calculator/odds/readings.ts';
import { href } from '../addresses.ts';
import { useCalculator } from '../context.ts';
import { Control, type Editing } from './Control.tsx';
import { Fold } from './Fold.tsx';
import { useLastGood } from './use-last-good.ts';

/** One line names the rulings that change these odds, and opens to give each reading's number. */
export function Rulings(editing: Editing): JSX.Element | null {
  const { calculator, live, values, forecast } = useCalculator();
  const effects =
    forecast && mapValues(calculator.rulings, (_, key) => effectOf(calculator, values, forecast.odds, key));
  const all = Object.entries(calculator.rulings);
  // The line stays as it was while a value is being retyped.
  const inPlay = useLastGood(effects && all.filter(([key]) => effects[key])) ?? [];
  const named = inPlay.map(([key, ruling]) =>
    values[key] === ruling.default ? ruling.label : `${ruling.label} (${sayValue(ruling, `${values[key]}`)})`,
  );
  const title =
    named.length > 0 ? `${named.length > 1 ? 'Rulings' : 'Ruling'} in play: ${named.join('; ')}` : 'Rulings';
  return all.length === 0 ? null : (
    <Fold
      class={named.length > 0 ? 'rulings in-play' : 'rulings scripted'}
      title={title}
      reveal={all.some(([key]) => editing.problems[key])}
    >
      <div class="switches">
        {live &&
          all.map(([name, field]) => (
            <Control key={name} {...editing} name={name} field={field} figures={effects?.[name]} />
          ))}
      </div>
    </Fold>
  );
}

/** Says that this device's table rulings are in force, for as long as any of them is. */
export function TableRulingsNotice({ table }: { table: Draft }): JSX.Element | null {
  const { game, calculator, values, act } = useCalculator();
  const inForce = Object.fromEntries(Object.entries(table).filter(([key, reading]) => reading === values[key]));
  const reset = { done: 'Went back to the default rulings.', set: defaultsOf(calculator.rulings) };
  return Object.keys(inForce).length === 0 ? null : (
    <p class="notice">
      <span>
        Using <a href={href(`${game}/rulings/`)}>your table’s rulings</a>.{' '}
        {describeRulings(calculator.rulings, inForce)}
      </span>
      <button type="button" onClick={() => act(reset)}>
        Reset
      </button>
    </p>
  );
}
