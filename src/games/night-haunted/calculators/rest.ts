import { calculator } from '../../../calculator/calculator.ts';
import { counter, integer, toggle, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, result } from '../../../calculator/odds/outcomes.ts';
import type { BarsBlock, Note } from '../../../calculator/report/report.ts';
import { count, listed, wholePercent } from '../../../dice/format.ts';
import { NEVER } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { ENCOUNTER_DIE, noEncounterChance, turnEvent } from '../rules/encounter-die.ts';
import { COMFORTS, recoveryPerTurn, restOneTurn, turnsToRecover, type Weariness } from '../rules/resting.ts';
import { encounterFaces, EVENT_LOOKS } from '../encounter-looks.ts';

const MOST = 15;
const LONGEST = 99;

const fields = {
  lost: integer('Strength lost', 0, MOST, 3),
  fatigue: integer('Fatigue', 0, MOST, 0),
  food: toggle('Food'),
  drink: toggle('Drink'),
  warmth: toggle('Warmth'),
  rested: counter('Turns rested', LONGEST),
  interrupted: toggle('An encounter broke the rest', { progress: true }),
};
type Values = ValuesOf<typeof fields>;

const LOOKS = {
  undisturbed: { name: 'Undisturbed', tone: 'success', mark: '✓' },
  surprised: { name: 'Surprised', tone: 'harm', mark: '!' },
} as const;

const MISERABLE: Note = { title: 'Miserable?', text: 'Rest does nothing until that is treated.', rule: 'conditions' };

/** What was recovered stays recovered. Only Undo takes a turn back. */
const NEW_REST = { rested: 0, interrupted: false };

function comfortsOf(values: Values): number {
  return COMFORTS.filter((comfort) => values[comfort]).length;
}

function turnsLeft(values: Values): number {
  return turnsToRecover(values, comfortsOf(values));
}

function isOver(values: Values): boolean {
  return values.interrupted || turnsLeft(values) === 0;
}

function describeWeariness({ lost, fatigue }: Weariness): string {
  const left = [lost > 0 && `${lost} Strength to restore`, fatigue > 0 && `${fatigue} Fatigue to clear`];
  return (
    listed(
      left.filter((each) => each !== false),
      'and',
    ) || 'Full Strength and no Fatigue'
  );
}

/** Whether it is worth using up supplies. */
function advise(values: Values): string {
  const [comforts, turns] = [comfortsOf(values), turnsLeft(values)];
  if (turns === 0) return 'Enter lost Strength or Fatigue to begin another rest.';
  if (values.interrupted) return `Once it is dealt with, a new rest would take ${count(turns, 'turn')}.`;
  const better = range(comforts + 1, COMFORTS.length).find((more) => turnsToRecover(values, more) < turns);
  if (better === undefined) {
    const spare = comforts > 0 && turnsToRecover(values, comforts - 1) === turns;
    return spare ? 'One comfort fewer would be just as quick.' : 'No more comfort could shorten this rest.';
  }
  const [lacking, shorter] = [COMFORTS.filter((comfort) => !values[comfort]), turnsToRecover(values, better)];
  const needed = better - comforts;
  const adding =
    needed === lacking.length ? listed(lacking, 'and') : needed === 1 ? listed(lacking, 'or') : 'any two comforts';
  return `Add ${adding}: ${count(shorter, 'turn')}, ${wholePercent(noEncounterChance(shorter))} undisturbed.`;
}

function byComforts(values: Values): BarsBlock {
  const outcomes = range(0, COMFORTS.length).map((comforts) => {
    const turns = turnsToRecover(values, comforts);
    const name = `${count(comforts, 'comfort')}, ${count(turns, 'turn')}`;
    const look = { name, tone: 'success', pale: comforts !== comfortsOf(values) } as const;
    return { look, chance: noEncounterChance(turns) };
  });
  return { kind: 'bars', title: 'Undisturbed, by comforts', outcomes };
}

export default calculator({
  title: 'Rest in the castle',
  summary: 'How many turns it takes to restore Strength and clear Fatigue, and the chance of resting undisturbed.',
  aliases: [
    'rest calculator',
    'rest odds',
    'rest tracker',
    'camping odds',
    'how long to heal',
    'turns to recover Strength',
  ],
  fields,
  rulings: {},
  conflicts: ({ rested, interrupted }) =>
    interrupted && rested === 0 && { interrupted: 'No encounter can break a rest before its first turn.' },
  odds(values) {
    const turns = turnsLeft(values);
    const undisturbed = values.interrupted ? NEVER : noEncounterChance(turns);
    return {
      groups: { outcome: group('The whole rest', LOOKS, { undisturbed, surprised: undisturbed.complement() }) },
      others: [result('turns', 'Turns to clear both', turns)],
    };
  },
  report(values) {
    const turns = turnsLeft(values);
    const done = values.rested > 0 ? 'Fully rested' : 'No rest is needed';
    const ending = values.interrupted ? 'Surprised by an encounter' : turns === 0 ? done : undefined;
    const recovery = recoveryPerTurn(comfortsOf(values));
    return {
      answer: ending ?? `Rest ${count(turns, values.rested > 0 ? 'more turn' : 'turn')} undisturbed`,
      figure: ending && '',
      detail: turns > 0 ? `${describeWeariness(values)}, at ${recovery} a turn` : describeWeariness(values),
      advice: advise(values),
      warnings: [MISERABLE],
      rollLabel: 'Rest a turn',
      pictures: ending ? [] : [byComforts(values)],
      more: () => [encounterFaces()],
    };
  },
  roll(values, dice) {
    const die = dice(ENCOUNTER_DIE);
    const event = turnEvent(die);
    // The party acts before the Referee checks, so even the turn that is broken does its good.
    const left = restOneTurn(values, comfortsOf(values));
    const interrupted = event === 'encounter';
    const outcome = interrupted ? 'surprised' : 'undisturbed';
    const follows = [
      `${describeWeariness(left)}.`,
      interrupted && 'The monster has a free action, which only Luck rolls avoid.',
      left.lost + left.fatigue === 0 && 'A Rest also ends Minor Injuries.',
    ];
    return {
      outcome,
      look: LOOKS[outcome],
      why: `The die shows ${die}, for ${EVENT_LOOKS[event].name}${event === 'fatigue' ? ', whose effect is not in our copy' : ''}.`,
      follows: follows.filter(Boolean).join(' '),
      rule: 'resting',
      changes: { ...left, rested: Math.min(values.rested + 1, LONGEST), interrupted },
    };
  },
  standing: (values) => ({
    text: `${describeWeariness(values)} after ${count(values.rested, 'turn')}.`,
    begun: values.rested > 0,
    over: isOver(values),
    restart: NEW_REST,
    restartLabel: 'New rest',
  }),
  // An edit after a rest has ended is about the next one.
  settle: (values) => (isOver(values) ? NEW_REST : {}),
  common: {
    caption: 'A rest with no food, drink or warmth',
    rows: ['lost', range(1, 6)],
    results: ['turns', 'undisturbed'],
  },
});
