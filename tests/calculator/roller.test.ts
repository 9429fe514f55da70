import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsOf, NEW_RUN, type Calculator, type Rolled, type Run } from '~/calculator/calculator.ts';
import type { Member, Values } from '~/calculator/inputs/fields.ts';
import type { Results } from '~/calculator/report/report.ts';
import { UNTHROWN } from '~/dice/die.ts';
import { enumerate, totalWeight, type Distribution } from '~/dice/distribution.ts';
import { CERTAIN, Fraction, NEVER, sum } from '~/dice/fraction.ts';
import { calculators } from '../calculators.ts';
import { SEED, valuesOf } from './arbitraries.ts';

type Tally = Map<string, Fraction>;
type Expectation = (calculator: Calculator, values: Values) => Results;

function add(tally: Tally, key: string, chance: Fraction): void {
  tally.set(key, (tally.get(key) ?? NEVER).plus(chance));
}

function everyRoll(calculator: Calculator, values: Values, run: Run): Distribution<Rolled> {
  return enumerate((dice) => calculator.roll(values, (die) => (die.optional ? UNTHROWN : dice(die)), run));
}

/** The chance of each outcome of one roll. One that says to roll again is left out. */
function once(calculator: Calculator, values: Values): Record<string, Fraction> {
  const decided = everyRoll(calculator, values, NEW_RUN).filter(({ value }) => value.outcome !== 'reroll');
  const outOf = totalWeight(decided);
  const tally: Tally = new Map();
  for (const { value, weight } of decided) add(tally, value.outcome, new Fraction(weight, outOf));
  return Object.fromEntries(tally);
}

/** Follows a tracker until it is over or has had `most` rolls, and names each ending. */
function tracked(calculator: Calculator, values: Values, most: number, name: (end: Run) => string): Results {
  const endings: Tally = new Map();
  let open: Tally = new Map([['0', CERTAIN]]);
  for (let rolls = 0; open.size > 0; rolls++) {
    const next: Tally = new Map();
    for (const [tally, chance] of open) {
      const run = { rolls, tally: Number(tally) };
      const falls = rolls === most || calculator.track?.(values, run).over ? [] : everyRoll(calculator, values, run);
      if (falls.length === 0) add(endings, name(run), chance);
      const each = chance.times(new Fraction(1, totalWeight(falls) || 1));
      for (const { value, weight } of falls)
        add(next, `${run.tally + (value.gain ?? 0)}`, each.times(new Fraction(weight)));
    }
    open = next;
  }
  return Object.fromEntries(endings);
}

const STEPS = ['none', 'winded', 'fatigued', 'exhausted', 'unconscious'];

/** Where the outcome of a single roll is not itself a result. By the calculator's name. */
const EXPECTATIONS: Record<string, Expectation> = {
  dice: (calculator, values) => ({ each: Object.values(once(calculator, values)).at(-1) as Fraction }),
  extended: (calculator, values) =>
    tracked(calculator, values, Infinity, ({ tally }) => (tally >= Number(values.need) ? 'finished' : 'unfinished')),
  fatigue: (calculator, values) =>
    tracked(
      calculator,
      values,
      Number(values.casts),
      ({ tally }) => `${STEPS[STEPS.indexOf(`${values.fatigue}`) + tally]}`,
    ),
  recovery: (calculator, values) => tracked(calculator, values, Infinity, ({ rolls }) => `minutes-${rolls * 10}`),
  party(calculator, values) {
    const { everyone = NEVER, 'at-least-one': some = NEVER } = once(calculator, values);
    return { everyone, 'at-least-one': sum([some, everyone]) };
  },
};

/** Cuts a set-up down until its every fall can be tried. */
function small(values: Values): Values {
  const capped = Object.entries({ rolls: 3, need: 9, casts: 5, wisdom: 0 }).filter(([key]) => key in values);
  return {
    ...values,
    ...Object.fromEntries(capped.map(([key, most]) => [key, Math.min(Number(values[key]), most)])),
    ...(values.members && { members: (values.members as Member[]).slice(0, 2) }),
  };
}

// The character builder's roll makes a character, and has no odds to agree with.
const rollers = Object.entries(calculators).filter(([id]) => !id.endsWith('/character'));

test.each(rollers)('%s: trying every fall of the roller’s dice gives the odds', (id, calculator) => {
  const expectation = EXPECTATIONS[id.replace(/.*\//, '')] ?? once;
  const agrees = (values: Values): void => {
    expect(calculator.odds(values)).toMatchObject(expectation(calculator, values));
  };
  fc.assert(fc.property(valuesOf(inputsOf(calculator)).map(small), agrees), { seed: SEED, numRuns: 12 });
});
