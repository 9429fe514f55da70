import { count } from '../../dice/format.ts';
import type { Random } from '../../dice/random.ts';
import { checkInputs, inputsOf, type Calculator, type Declaration, type Standing } from '../calculator.ts';
import { draftOf } from '../inputs/draft.ts';
import { integer, type Fields, type Rulings, type ValuesOf } from '../inputs/fields.ts';
import type { Odds, ResultsOf } from '../odds/outcomes.ts';
import { advance, type RollRecord } from '../rolls/roll.ts';
import { checkedValues } from './arguments.ts';
import { frozen, publish, rollRandom, rollThrown, type Roll } from './rolling.ts';
import { checkedInputs, tool, type Inputs, type Tool } from './tool.ts';

/** How far a series has come, in the shape that programs store. */
export interface Run {
  readonly rolls: number;
  /** Degrees gathered, steps of fatigue taken, or steps recovered. */
  readonly tally: number;
}

/** Rolls that build on one another. */
export interface Series {
  /** Store this to take the series up again later. */
  readonly run: Run;
  readonly status: string;
  readonly over: boolean;
  roll(random?: Random): Roll;
  read(dice: readonly number[]): Roll;
}

export interface SeriesTool<F extends Fields, R> extends Tool<F, R> {
  series(inputs?: Inputs<F>, from?: Run): Series;
}

/** Translates between a series' own values and a `Run`. */
export interface RunFormat<V> {
  write(values: V): Run;
  /** The changes that take a series from its start to this run, or nothing if no rolls could. */
  read(start: V, run: Run): Partial<V> | undefined;
  /** What a roll added to the tally, where that is not just the difference that it made. */
  gain?(record: RollRecord, difference: number): number | undefined;
}

const LONGEST_RUN = 10_000;
const RUN = { rolls: integer('Rolls', 0, LONGEST_RUN, 0), tally: integer('Tally', 0, LONGEST_RUN, 0) };

/** For a declaration with a `standing`. */
export function seriesTool<F extends Fields, G extends Rulings, O extends Odds>(
  declared: Declaration<F, G, O>,
  format: RunFormat<ValuesOf<F & G>>,
): SeriesTool<F & G, ResultsOf<O>> {
  type Values = ValuesOf<F & G>;
  const calculator = declared as Calculator;
  const standingOf = (values: Values): Standing<Values> => declared.standing?.(values) as Standing<Values>;

  function resume(values: Values, run: Run): Values {
    const start = { ...values, ...standingOf(values).restart };
    const changes = format.read(start, run);
    const resumed = { ...start, ...changes };
    const { problems } = checkInputs(calculator, draftOf(inputsOf(declared), resumed));
    if (changes && Object.keys(problems).length === 0) return resumed;
    throw new RangeError(`No series has a tally of ${run.tally} after ${count(run.rolls, 'roll')}.`);
  }

  function series(inputs?: Inputs<F & G>, from?: Run): Series {
    let values = checkedInputs(declared, inputs);
    let run = frozen(from === undefined ? format.write(values) : checkedValues(RUN, from));
    if (from !== undefined) values = resume(values, run);
    function counted(record: RollRecord): Roll {
      const before = format.write(values);
      values = advance(values, record);
      const difference = format.write(values).tally - before.tally;
      const gain = format.gain ? format.gain(record, difference) : difference;
      run = frozen({ rolls: run.rolls + 1, tally: run.tally + (gain ?? 0) });
      return publish(record, { gain });
    }
    return {
      get run() {
        return run;
      },
      get status() {
        return standingOf(values).text;
      },
      get over() {
        return standingOf(values).over;
      },
      roll: (random) => counted(rollRandom(calculator, values, random)),
      read: (dice) => counted(rollThrown(calculator, values, dice)),
    };
  }

  return {
    ...tool(declared),
    roll: (inputs, random) => series(inputs).roll(random),
    read: (inputs, dice) => series(inputs).read(dice),
    series,
  };
}
