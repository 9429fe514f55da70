import type { Dice } from '../../dice/die.ts';
import type { Random } from '../../dice/random.ts';
import { checkedValues } from './arguments.ts';
import { NEW_RUN, type Declaration, type Rolled, type Run } from '../calculator.ts';
import { integer, type Fields, type Rulings, type ValuesOf } from '../inputs/fields.ts';
import { playRandom, playThrown, type Roll } from '../rolls/roll.ts';
import type { Results } from '../report/report.ts';

/** Fields and rulings by the names that links use. Whatever is left out has its default. */
export type Inputs<F extends Fields> = Partial<ValuesOf<F>>;

/** A calculator, for other programs. */
export interface Tool<F extends Fields, R extends Results> {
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

/** Rolls that build on one another. */
export interface Series {
  /** How far it has come. Store this to take the series up again later. */
  readonly run: Run;
  readonly status: string;
  readonly over: boolean;
  roll(random?: Random): Roll;
  read(dice: readonly number[]): Roll;
}

export interface SeriesTool<F extends Fields, R extends Results> extends Tool<F, R> {
  series(inputs?: Inputs<F>, from?: Run): Series;
}

const LONGEST_RUN = 10_000;
const RUN = { rolls: integer('Rolls', 0, LONGEST_RUN, 0), tally: integer('Tally', 0, LONGEST_RUN, 0) };

export function tool<F extends Fields, G extends Rulings, R extends Results>(
  declared: Declaration<F, G, R>,
): Tool<F & G, R> {
  const fields = { ...declared.fields, ...declared.rulings };
  function mechanic(inputs: unknown): (dice: Dice) => Rolled {
    const values = checkedValues(fields, inputs);
    return (dice) => declared.roll(values, dice, NEW_RUN);
  }
  return {
    title: declared.title,
    summary: declared.summary,
    // A copy, so that a caller who changes it does not change the rules.
    fields: structuredClone(fields),
    odds: (inputs) => declared.odds(checkedValues(fields, inputs)),
    roll: (inputs, random) => playRandom(mechanic(inputs), random),
    read: (inputs, dice) => playThrown(mechanic(inputs), dice),
  };
}

/** For a declaration with a `track`. */
export function seriesTool<F extends Fields, G extends Rulings, R extends Results>(
  declared: Declaration<F, G, R>,
): SeriesTool<F & G, R> {
  const { track } = declared;
  if (!track) throw new TypeError(`“${declared.title}” tracks no series. Wrap it with tool().`);

  const series = (inputs?: Inputs<F & G>, from?: Run): Series => {
    const values = checkedValues({ ...declared.fields, ...declared.rulings }, inputs);
    let run: Run = checkedValues(RUN, from);
    const mechanic = (dice: Dice): Rolled => {
      const { status, over } = track(values, run);
      if (over) throw new RangeError(`This series is over. ${status}`);
      return declared.roll(values, dice, run);
    };
    const counted = (roll: Roll): Roll => {
      run = { rolls: run.rolls + 1, tally: run.tally + (roll.gain ?? 0) };
      return roll;
    };
    return {
      get run() {
        return { ...run };
      },
      get status() {
        return track(values, run).status;
      },
      get over() {
        return track(values, run).over;
      },
      roll: (random) => counted(playRandom(mechanic, random)),
      read: (dice) => counted(playThrown(mechanic, dice)),
    };
  };
  return { ...tool(declared), series };
}
