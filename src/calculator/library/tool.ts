import type { Random } from '../../dice/random.ts';
import { inputsOf, type Calculator, type Declaration } from '../calculator.ts';
import type { Fields, Rulings, ValuesOf } from '../inputs/fields.ts';
import { byKey, type Odds, type ResultsOf } from '../odds/outcomes.ts';
import type { RollRecord } from '../rolls/roll.ts';
import { checkedValues, refuseProblems } from './arguments.ts';
import { frozen, publish, rollRandom, rollThrown, type Roll } from './rolling.ts';

/** Fields and rulings by the names that links use. Whatever is left out has its default. */
export type Inputs<F extends Fields> = Partial<ValuesOf<F>>;

/** A calculator, for other programs. */
export interface Tool<F extends Fields, R> {
  readonly title: string;
  readonly summary: string;
  /** Each input's kind, label, range and default. */
  readonly fields: F;
  /** The exact results. */
  odds(inputs?: Inputs<F>): R;
  /** Rolls, by default with `crypto.getRandomValues`. */
  roll(inputs?: Inputs<F>, random?: Random): Roll;
  /** Reads dice that are already thrown: the total of each throw, in order. */
  read(inputs: Inputs<F>, dice: readonly number[]): Roll;
}

export function checkedInputs<F extends Fields, G extends Rulings>(
  declared: Declaration<F, G, Odds>,
  inputs: unknown,
): ValuesOf<F & G> {
  const values = checkedValues(inputsOf(declared), inputs);
  refuseProblems(declared.conflicts?.(values) || {});
  return values;
}

export function tool<F extends Fields, G extends Rulings, O extends Odds>(
  declared: Declaration<F, G, O>,
): Tool<F & G, ResultsOf<O>> {
  const calculator = declared as Calculator;
  const withChanges = (record: RollRecord): Roll => publish(record, { set: record.changes });
  return {
    title: declared.title,
    summary: declared.summary,
    // A copy, so that a caller who changes it does not change the rules.
    fields: structuredClone(inputsOf(declared)),
    odds: (inputs) => frozen(byKey(declared.odds(checkedInputs(declared, inputs)))),
    roll: (inputs, random) => withChanges(rollRandom(calculator, checkedInputs(declared, inputs), random)),
    read: (inputs, dice) => withChanges(rollThrown(calculator, checkedInputs(declared, inputs), dice)),
  };
}
