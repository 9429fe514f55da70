import { calculator } from '../../../calculator/calculator.ts';
import { choice, integer, mapValues, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import { group, result, type Group } from '../../../calculator/odds/outcomes.ts';
import type { Block, Note } from '../../../calculator/report/report.ts';
import { UNTHROWN } from '../../../dice/die.ts';
import { chance, chances, grouped, totals } from '../../../dice/distribution.ts';
import { count, signed, span } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { PRESENCE_FAILS, presenceRoll } from '../parts/presence.ts';
import { advisePlusOne, dangerField, describeNeed, describeSetUp, DIVINATION_RANK } from '../parts/roll.ts';
import { BEFUDDLED, DEAF, deafTerms, explainAttempt, LOOKS, twoD6Faces, WISDOM } from '../parts/roll.ts';
import { madeDeadly } from '../rules/danger.ts';
import { askToDestroy, D6, DIVINATION_TARGETS, MEDIUMS, studyTurns, type Medium } from '../rules/divination.ts';
import {
  DANGERS,
  hitChance,
  OUTCOMES,
  roll,
  rollOdds,
  TWO_D6,
  type Attempt,
  type Danger,
  type Outcome,
} from '../rules/roll.ts';
import { HIGHEST_RANK, RANKS } from '../rules/stats.ts';

const SUBJECTS = {
  other: 'Anything else',
  hogwarts: 'Inside Hogwarts',
  'dark-lord': 'The Dark Lord',
  destroy: 'How to destroy him',
};
const TARGETS = range(DIVINATION_TARGETS.low, DIVINATION_TARGETS.high);
const STUDY_DIE = { ...D6, optional: true };
const ALL_MEDIUMS = Object.keys(MEDIUMS) as Medium[];

const fold = 'Subject, Danger and conditions';

const fields = {
  medium: choice(
    'Medium',
    mapValues(MEDIUMS, ({ name }) => name),
    'tarot',
  ),
  wisdom: WISDOM,
  rank: DIVINATION_RANK,
  target: integer('Target', DIVINATION_TARGETS.low, DIVINATION_TARGETS.high, 9),
  modifier: modifier('Other modifiers', -6, 6, 0),
  'character-rank': integer('Character Rank', 0, HIGHEST_RANK, 0),
  subject: choice('The question is about', SUBJECTS, 'other', { fold }),
  danger: dangerField('safe', fold),
  befuddled: { ...BEFUDDLED, fold },
  deaf: { ...DEAF, fold },
};
type Values = ValuesOf<typeof fields>;

const RETIREMENT: Note = {
  title: 'The character retires',
  text: 'Whatever the die shows, asking this ends the character’s career at once.',
  rule: 'destroying-the-dark-lord',
};
const WARNINGS: Record<Values['subject'], Note[]> = {
  other: [],
  hogwarts: [presenceRoll('A question that touches Castle Hogwarts')],
  'dark-lord': [PRESENCE_FAILS],
  destroy: [RETIREMENT, PRESENCE_FAILS],
};
const ANSWERS: Record<Outcome, string> = {
  success: 'The answer is relevant and accurate.',
  mixed: 'The answer is accurate but symbolic: the Referee may mislead, but never lie.',
  failure: 'The question goes unanswered.',
};

function termsOf({ wisdom, rank, medium, modifier: other, deaf }: Values): Term[] {
  return [
    { label: 'Wisdom', value: wisdom },
    { label: 'Divination', value: rank },
    { label: MEDIUMS[medium].name.toLowerCase(), value: MEDIUMS[medium].modifier },
    { label: 'other', value: other },
    ...deafTerms(deaf),
  ];
}

/** A Deadly roll that is made worse is a conflict, so it never gets this far. */
function dangerOf({ danger, befuddled }: Values): Danger {
  const stakes = befuddled ? madeDeadly(danger) : danger;
  return stakes === 'fails' ? 'deadly' : stakes;
}

function attemptOf(values: Values): Attempt {
  return { bonus: total(termsOf(values)), target: values.target, danger: dangerOf(values) };
}

function studyTime(rank: number): Group<`turns-${number}`> {
  const times = grouped(totals(D6), (die) => studyTurns(die, rank));
  const outcomes = times.map(({ value: turns }) => ({
    key: `turns-${turns}` as const,
    look: { name: `${count(turns, 'turn')} of study`, tone: 'neutral' } as const,
    rank: turns,
    chance: chance(times, (each) => each === turns),
  }));
  return { title: 'Study time', outcomes };
}

function mediumsSideBySide(values: Values): Block[] {
  const best = DANGERS[dangerOf(values)].hit;
  const rows = TARGETS.map((target) => [
    { text: `${target}`, number: target, current: target === values.target },
    ...ALL_MEDIUMS.map((medium) => ({
      chance: rollOdds(attemptOf({ ...values, medium, target }))[best],
      current: target === values.target && medium === values.medium,
    })),
  ]);
  const heading = (medium: Medium): string => `${MEDIUMS[medium].name} ${signed(MEDIUMS[medium].modifier)}`;
  const head = ['Target', ...ALL_MEDIUMS.map((medium) => heading(medium).replace(/ [a-z]+/, ''))];
  return [
    { kind: 'table', caption: `${LOOKS[best].name}, by medium`, head, rows, heat: true },
    { kind: 'notes', notes: ALL_MEDIUMS.map((medium) => ({ title: heading(medium), text: MEDIUMS[medium].note })) },
  ];
}

export default calculator({
  title: 'Divination mediums',
  summary:
    'Tarot, palmistry, crystal gazing and omens side by side, against every target, with study time and warnings.',
  aliases: ['divination odds', 'compare mediums', 'which medium is best', 'study time'],
  fields,
  rulings: {},
  conflicts: ({ danger, befuddled, subject }) =>
    befuddled &&
    danger === 'deadly' &&
    subject !== 'destroy' && { danger: 'Befuddled makes it Deadly twice over. The core roll has the ruling on that.' },
  unused: ({ subject }) =>
    subject === 'destroy'
      ? ['wisdom', 'modifier', 'target', 'medium', 'danger', 'befuddled', 'deaf']
      : ['character-rank'],
  odds(values) {
    const study = studyTime(values.rank);
    if (values.subject === 'destroy') {
      const answers = grouped(totals(D6), (die) => askToDestroy(die, values['character-rank']));
      return { groups: { outcome: group('Outcome', LOOKS, chances(answers, OUTCOMES)), study }, others: [] };
    }
    const others = ALL_MEDIUMS.map((medium) => {
      const { success } = rollOdds(attemptOf({ ...values, medium }));
      return result(`${medium}-success`, `Success with ${MEDIUMS[medium].name.toLowerCase()}`, success);
    });
    const outcome = group('Outcome', LOOKS, rollOdds(attemptOf(values)));
    return { groups: { outcome, study }, others, headline: DANGERS[dangerOf(values)].hit };
  },
  report(values) {
    const warnings = WARNINGS[values.subject];
    const study = `The study takes ${span(studyTurns(D6.low, values.rank), studyTurns(D6.high, values.rank))} turns.`;
    if (values.subject === 'destroy') {
      const rank = values['character-rank'];
      const faces = range(D6.low, D6.high).map((face) => ({ label: `${face}`, look: LOOKS[askToDestroy(face, rank)] }));
      return {
        answer: rank === 0 ? `A ${RANKS[rank]} cannot succeed` : `You need ${rank} or under on a d6`,
        detail: `Asking how to destroy the Dark Lord at Rank ${rank}, ${RANKS[rank]}`,
        advice: study,
        warnings,
        pictures: [{ kind: 'faces', title: 'Every face of the d6', columns: faces.length, faces }],
      };
    }
    const attempt = attemptOf(values);
    const hitWith = (medium: Medium): Fraction => hitChance(attemptOf({ ...values, medium }).bonus, values.target);
    return {
      answer: describeNeed(attempt),
      detail: `${MEDIUMS[values.medium].name}: ${describeSetUp(attempt)}`,
      advice: `${advisePlusOne(attempt)} ${study}`,
      options: { medium: mapValues(MEDIUMS, (_, medium) => hitWith(medium)) },
      warnings,
      terms: termsOf(values),
      pictures: [twoD6Faces(attempt)],
      more: () => mediumsSideBySide(values),
    };
  },
  roll(values, dice) {
    const destroy = values.subject === 'destroy';
    const thrown = dice(destroy ? D6 : TWO_D6);
    const attempted = roll(thrown, attemptOf(values));
    const outcome = destroy ? askToDestroy(thrown, values['character-rank']) : attempted.outcome;
    const studied = dice(STUDY_DIE, 'Study d6');
    const study = studied === UNTHROWN ? [] : [`The study takes ${count(studyTurns(studied, values.rank), 'turn')}.`];
    const clearer = outcome === 'success' && values.medium === 'crystal' && !destroy ? [MEDIUMS.crystal.note] : [];
    return {
      outcome,
      look: LOOKS[outcome],
      why: destroy
        ? `${thrown} against Rank ${values['character-rank']}.`
        : explainAttempt(attempted, attemptOf(values)),
      follows: [ANSWERS[outcome], ...clearer, ...study, ...WARNINGS[values.subject].map(({ text }) => text)].join(' '),
      rule: destroy ? 'destroying-the-dark-lord' : 'answers',
    };
  },
  curves: ['target', 'wisdom', 'rank', 'modifier', 'character-rank'],
  common: {
    caption: 'Success with Wisdom {wisdom} and Divination {rank}, by medium',
    rows: ['target', TARGETS],
    columns: ['medium', ALL_MEDIUMS],
  },
});
