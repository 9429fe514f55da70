import { calculator } from '../../../calculator/calculator.ts';
import type { Problems } from '../../../calculator/inputs/draft.ts';
import { counter, integer, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, type Group } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import type { ChartBlock } from '../../../calculator/report/report.ts';
import { count } from '../../../dice/format.ts';
import { HALF, type Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { ENCOUNTER_DIE, fatigueOdds, noEncounterChance, turnEvent } from '../rules/encounter-die.ts';
import { encounterFaces, EVENT_LOOKS } from '../encounter-looks.ts';

const MOST_TURNS = 30;

const fields = {
  turns: integer('Turns to explore', 1, MOST_TURNS, 6),
  explored: counter('Turns explored', MOST_TURNS),
  encounters: counter('Encounters so far', MOST_TURNS),
  fatigues: counter('Fatigue results so far', MOST_TURNS),
};
type Values = ValuesOf<typeof fields>;

const LOOKS = {
  encounter: { ...EVENT_LOOKS.encounter, name: 'At least one encounter' },
  'no-encounter': { name: 'No encounter', tone: 'success', mark: '✓' },
} as const;

const LESSER_RESULTS = {
  title: 'Gap in our copy',
  text: 'For what Atmosphere, Fatigue and Respite do, look in the author’s Exploration post.',
  rule: 'encounter-die',
};

function turnsLeft({ turns, explored }: Values): number {
  return Math.max(0, turns - explored);
}

function describeTurnsLeft(values: Values): string {
  return count(turnsLeft(values), values.explored > 0 ? 'more turn' : 'turn');
}

function encounterWithin(turns: number): Fraction {
  return noEncounterChance(turns).complement();
}

function fatigueGroup(values: Values): Group<`fatigue-${number}`> {
  const outcomes = fatigueOdds(turnsLeft(values)).map((chance, times) => ({
    key: `fatigue-${times}` as const,
    look: { name: times === 0 ? 'Never' : count(times, 'time'), tone: 'mixed' } as const,
    chance,
  }));
  return { title: `How often Fatigue comes up in ${describeTurnsLeft(values)}`, outcomes };
}

function advise({ turns, explored }: Values): string {
  const left = turns - explored;
  if (left === 0) return turns < MOST_TURNS ? 'Add turns to press on, or start again.' : 'Start again to press on.';
  const likely = range(1, MOST_TURNS).find((each) => encounterWithin(each).atLeast(HALF));
  const further = whatIf('One more turn', encounterWithin(left), encounterWithin(left + 1));
  return `${further} Any ${likely} turns are more likely than not to bring one.`;
}

function chartOf(values: Values): ChartBlock {
  const steps = range(0, turnsLeft(values));
  const layers = [{ look: LOOKS.encounter, chances: steps.map(encounterWithin) }];
  return {
    kind: 'chart',
    title: 'An encounter, turn by turn',
    axis: 'Turns from now',
    steps: steps.map(String),
    layers,
  };
}

export default calculator({
  title: 'Exploration turns',
  summary: 'The chance of an encounter over a stretch of exploring, with the Encounter Die to roll turn by turn.',
  aliases: ['encounter odds', 'wandering monster odds', 'turn tracker', 'exploration tracker', 'dungeon turn counter'],
  fields,
  rulings: {},
  conflicts({ turns, explored, encounters, fatigues }): Problems | false {
    if (explored > turns) return { turns: `Turns to explore cannot be fewer than the ${explored} already taken.` };
    const shown = encounters + fatigues;
    return shown > explored && { explored: `Turns explored cannot be fewer than the ${count(shown, 'result')} noted.` };
  },
  odds(values) {
    const encounter = encounterWithin(turnsLeft(values));
    const chances = { encounter, 'no-encounter': encounter.complement() };
    const title = `In ${describeTurnsLeft(values)}`;
    return { groups: { encounter: group(title, LOOKS, chances), fatigue: fatigueGroup(values) }, others: [] };
  },
  report(values) {
    const over = turnsLeft(values) === 0;
    return {
      answer: over ? `${count(values.turns, 'turn')} explored` : `An encounter within ${describeTurnsLeft(values)}`,
      figure: over ? '' : undefined,
      detail: `The Encounter Die, a ${ENCOUNTER_DIE.name}, is rolled each turn`,
      setUp: `Turn ${values.explored + 1} of ${values.turns}`,
      advice: advise(values),
      warnings: [LESSER_RESULTS],
      rollLabel: over ? 'Roll a turn' : `Roll turn ${values.explored + 1}`,
      pictures: [encounterFaces()],
      more: () => (over ? [] : [chartOf(values)]),
    };
  },
  roll(values, dice) {
    const die = dice(ENCOUNTER_DIE);
    const [event, explored] = [turnEvent(die), values.explored + 1];
    const look = EVENT_LOOKS[event];
    return {
      outcome: event,
      look,
      why: `A ${die} on turn ${explored}.`,
      follows:
        event === 'encounter'
          ? 'Check for surprise. Unless the party is surprised, the monster’s sign comes first.'
          : 'There is no encounter.',
      rule: 'encounter-die',
      changes: {
        explored,
        encounters: values.encounters + Number(event === 'encounter'),
        fatigues: values.fatigues + Number(event === 'fatigue'),
      },
    };
  },
  standing: ({ turns, explored, encounters, fatigues }) => ({
    text: `${count(encounters, 'encounter')} and ${count(fatigues, 'Fatigue result')} after ${explored} of ${count(turns, 'turn')}.`,
    begun: explored > 0,
    over: explored >= turns,
    restart: { explored: 0, encounters: 0, fatigues: 0 },
  }),
  common: {
    caption: 'Encounters, by turns of exploring',
    rows: ['turns', [1, 2, 3, 4, 6, 10, 20]],
    results: ['encounter', 'no-encounter'],
  },
});
