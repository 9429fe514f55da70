import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forecastOf, inputsOf, type Calculator } from '~/calculator/calculator.ts';
import type { Member, Values } from '~/calculator/inputs/fields.ts';
import { byKey } from '~/calculator/odds/outcomes.ts';
import { UNTHROWN } from '~/dice/die.ts';
import { enumerate, grouped, totalWeight } from '~/dice/distribution.ts';
import { CERTAIN, Fraction, NEVER, sum } from '~/dice/fraction.ts';
import { calculators } from '../calculators.ts';
import { endsOf, possible, SEED, setUpsOf } from './arbitraries.ts';

type Chances = Record<string, Fraction>;
type Expectation = (calculator: Calculator, values: Values) => Chances;

/** The chance of each name that `name` gives a roll. One that says to roll again is left out. */
function once(calculator: Calculator, values: Values, name = ({ outcome }) => outcome): Chances {
  const rolls = enumerate((dice) => calculator.roll(values, (die) => (die.optional ? UNTHROWN : dice(die))));
  const decided = grouped(
    rolls.filter(({ value }) => value.outcome !== 'reroll'),
    name,
  );
  return Object.fromEntries(decided.map(({ value, weight }) => [value, new Fraction(weight, totalWeight(decided))]));
}

/** Follows a series until it is over or has had `most` rolls, and names each ending. */
function followed(calculator: Calculator, start: Values, most: number, name: (end: Values) => string): Chances {
  const endings: Chances = {};
  let open: Chances = { [JSON.stringify(start)]: CERTAIN };
  for (let rolls = 0; Object.keys(open).length > 0; rolls++) {
    const next: Chances = {};
    for (const [state, chance] of Object.entries(open)) {
      const values = JSON.parse(state);
      if (rolls === most || calculator.standing?.(values).over) {
        endings[name(values)] = (endings[name(values)] ?? NEVER).plus(chance);
        continue;
      }
      for (const [changes, odds] of Object.entries(once(calculator, values, (roll) => JSON.stringify(roll.changes)))) {
        const after = JSON.stringify({ ...values, ...JSON.parse(changes) });
        next[after] = (next[after] ?? NEVER).plus(chance.times(odds));
      }
    }
    open = next;
  }
  return endings;
}

/** Where the outcome of a single roll is not all there is to agree with. By the calculator's name. */
const EXPECTATIONS: Record<string, Expectation> = {
  dice: (calculator, values) => ({ each: Object.values(once(calculator, values)).at(-1) as Fraction }),
  extended: (calculator, values) =>
    followed(calculator, values, Infinity, ({ gathered, need }) => (gathered >= need ? 'finished' : 'unfinished')),
  fatigue: (calculator, values) => followed(calculator, values, Number(values.casts), ({ fatigue }) => `${fatigue}`),
  recovery: (calculator, values) => followed(calculator, values, Infinity, ({ rested }) => `minutes-${rested}`),
  exploration: (calculator, values) => ({
    ...followed(calculator, values, Infinity, (end) =>
      end.encounters > values.encounters ? 'encounter' : 'no-encounter',
    ),
    ...followed(calculator, values, Infinity, (end) => `fatigue-${Number(end.fatigues) - Number(values.fatigues)}`),
  }),
  rest: (calculator, values) =>
    followed(calculator, values, Infinity, ({ interrupted }) => (interrupted ? 'surprised' : 'undisturbed')),
  // A Blind character's Luck roll has no known dice, and so no odds.
  roll: (calculator, values) =>
    Object.fromEntries(Object.entries(once(calculator, values)).filter(([key]) => key !== 'luck-roll')),
  party(calculator, values) {
    const { everyone = NEVER, 'at-least-one': some = NEVER } = once(calculator, values);
    return { everyone, 'at-least-one': sum([some, everyone]) };
  },
  unforgivable(calculator, values) {
    if (values.curse !== 'imperio') return once(calculator, values);
    const rolls = Number(values.holds) + Number(!values.holding);
    // A second cast is a second attempt, and no part of keeping the first.
    const name = (end: Values) => (end.holding && !end.lost && end.holds === 0 ? 'kept' : 'lost');
    return { ...once(calculator, values), 'control-kept': followed(calculator, values, rolls, name).kept ?? NEVER };
  },
};

/** Cuts a set-up down until its every fall can be tried. */
function small(values: Values, limits: Record<string, number>): Values {
  const capped = Object.entries(limits).filter(([key]) => key in values);
  return {
    ...values,
    ...Object.fromEntries(capped.map(([key, most]) => [key, Math.min(Number(values[key]), most)])),
    ...(values.members && { members: (values.members as Member[]).slice(0, limits.party) }),
  };
}

/** Every way to set a calculator's toggles, choices and rulings. */
function everySwitching(calculator: Calculator): Values[] {
  return Object.entries(inputsOf(calculator))
    .filter(([, { kind }]) => kind === 'toggle' || kind === 'choice')
    .reduce((all, [key, field]) => all.flatMap((each) => endsOf(field).map((end) => ({ ...each, [key]: end }))), [{}]);
}

/** Where the answer names the die that is needed, that die succeeds and the next worst does not. */
function expectAnswerToHold(calculator: Calculator, values: Values): void {
  const [, least, side] = /You need (\d+) or (more|under)$/.exec(forecastOf(calculator, values).report.answer) ?? [];
  if (!least) return;
  const succeeds = (total: number) =>
    calculator.roll(values, (die) => (die.optional ? UNTHROWN : total)).outcome.startsWith('success');
  expect([succeeds(Number(least)), succeeds(Number(least) + (side === 'more' ? -1 : 1))]).toEqual([true, false]);
}

// A character builder's roll makes a character, and has no odds to agree with.
const rollers = Object.entries(calculators).filter(([id]) => !id.endsWith('/character'));

test.each(rollers)('%s: trying every fall of the roller’s dice gives the odds', (id, calculator) => {
  const expectation = EXPECTATIONS[id.replace(/.*\//, '')] ?? once;
  const sampled = fc.sample(setUpsOf(calculator), { seed: SEED, numRuns: 12 });
  const limits = { rolls: 3, need: 9, casts: 5, wisdom: 0, holds: 3, turns: 8, explored: 4, party: 2 };
  const setUps = [
    ...sampled.map((values) => small(values, limits)),
    ...everySwitching(calculator).map((switches, at) =>
      small({ ...sampled[at % sampled.length], ...switches }, { ...limits, casts: 1, party: 1 }),
    ),
  ];
  for (const values of setUps.map((each) => possible(calculator, each))) {
    const odds = byKey(calculator.odds(values));
    const wrong = Object.entries(expectation(calculator, values)).filter(
      ([key, chance]) => `${odds[key]}` !== `${chance}`,
    );
    if (wrong.length > 0) expect(odds, JSON.stringify(values)).toMatchObject(Object.fromEntries(wrong));
    expectAnswerToHold(calculator, values);
  }
  expect(setUps.length).toBeGreaterThan(sampled.length);
});
