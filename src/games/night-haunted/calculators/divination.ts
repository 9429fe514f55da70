import { calculator } from '../../../calculator/calculator.ts';
import { choice, integer, mapValues, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Block, Look, Note } from '../../../calculator/report/report.ts';
import { UNTHROWN } from '../../../dice/die.ts';
import { chance, chances, enumerate, grouped } from '../../../dice/distribution.ts';
import { count, signed } from '../../../dice/format.ts';
import type { Fraction } from '../../../dice/fraction.ts';
import { total, type Term } from '../../../dice/modifiers.ts';
import { range } from '../../../dice/range.ts';
import { PRESENCE_FAILS, presenceRoll } from '../parts/presence.ts';
import {
  dangerField,
  DIVINATION_RANK,
  explained,
  LOOKS,
  needed,
  OUTCOME_BARS,
  setUp,
  table,
  WISDOM,
} from '../parts/roll.ts';
import { askToDestroy, D6, DIVINATION_TARGETS, MEDIUMS, studyTurns, type Medium } from '../rules/divination.ts';
import { DANGERS, OUTCOMES, roll, rollOdds, TWO_D6, type Attempt, type Outcome } from '../rules/roll.ts';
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

const fields = {
  wisdom: WISDOM,
  rank: DIVINATION_RANK,
  modifier: modifier('Other modifiers', -6, 6, 0),
  target: integer('Target', DIVINATION_TARGETS.low, DIVINATION_TARGETS.high, 9),
  medium: choice(
    'Medium',
    mapValues(MEDIUMS, ({ name }) => name),
    'tarot',
  ),
  danger: dangerField('safe'),
  subject: choice('The question is about', SUBJECTS, 'other'),
  'character-rank': integer('Character Rank', 0, HIGHEST_RANK, 0),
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

function termsOf({ wisdom, rank, medium, modifier: other }: Values): Term[] {
  return [
    { label: 'Wisdom', value: wisdom },
    { label: 'Divination', value: rank },
    { label: MEDIUMS[medium].name.toLowerCase(), value: MEDIUMS[medium].modifier },
    { label: 'other', value: other },
  ];
}

function attemptOf(values: Values): Attempt {
  return { bonus: total(termsOf(values)), target: values.target, danger: values.danger };
}

function look(key: string): Look {
  const [first = '', second] = key.split('-');
  if (first === 'turns') return { name: `${count(Number(second), 'turn')} of study`, tone: 'neutral' };
  return second
    ? { name: `Success with ${MEDIUMS[first as Medium].name.toLowerCase()}`, tone: 'success' }
    : LOOKS[key as Outcome];
}

function mediumsSideBySide(values: Values): Block[] {
  const best = DANGERS[values.danger].hit;
  const rows = TARGETS.map((target) => [
    { text: `${target}`, number: target, current: target === values.target },
    ...ALL_MEDIUMS.map((medium) => ({
      chance: rollOdds(attemptOf({ ...values, medium, target }))[best],
      result: target === values.target && best === 'success' ? `${medium}-success` : undefined,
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
  odds(values): Record<Outcome, Fraction> & Record<string, Fraction> {
    const study = grouped(
      enumerate((dice) => studyTurns(dice(D6), values.rank)),
      (turns) => `turns-${turns}`,
    );
    const turns = Object.fromEntries(study.map(({ value }) => [value, chance(study, (key) => key === value)]));
    if (values.subject === 'destroy') {
      return {
        ...chances(
          enumerate((dice) => askToDestroy(dice(D6), values['character-rank'])),
          OUTCOMES,
        ),
        ...turns,
      };
    }
    const mediums = ALL_MEDIUMS.map(
      (medium) => [`${medium}-success`, rollOdds(attemptOf({ ...values, medium })).success] as const,
    );
    return { ...rollOdds(attemptOf(values)), ...turns, ...Object.fromEntries(mediums) };
  },
  look,
  headline: ({ subject, danger }) => (subject === 'destroy' ? 'success' : DANGERS[danger].hit),
  unused: ({ subject }) =>
    subject === 'destroy' ? ['wisdom', 'modifier', 'target', 'medium', 'danger'] : ['character-rank'],
  report(values, odds) {
    const study: Block = {
      kind: 'bars',
      title: 'Study time',
      results: Object.keys(odds).filter((key) => key.startsWith('turns')),
    };
    const warnings = WARNINGS[values.subject];
    if (values.subject === 'destroy') {
      const rank = values['character-rank'];
      const faces = range(D6.low, D6.high).map((face) => ({ label: `${face}`, look: LOOKS[askToDestroy(face, rank)] }));
      return {
        answer: rank === 0 ? `A ${RANKS[rank]} cannot succeed` : `You need ${rank} or under on a d6`,
        detail: `Asking how to destroy the Dark Lord at Rank ${rank}, ${RANKS[rank]}. The character retires either way`,
        warnings,
        blocks: [{ kind: 'faces', title: 'Every face of the d6', columns: faces.length, faces }, OUTCOME_BARS, study],
      };
    }
    const attempt = attemptOf(values);
    return {
      answer: needed(attempt),
      detail: `${MEDIUMS[values.medium].name}: ${setUp(attempt)}`,
      terms: termsOf(values),
      warnings,
      blocks: [table(attempt), OUTCOME_BARS, ...mediumsSideBySide(values), study],
    };
  },
  roll(values, dice) {
    const destroy = values.subject === 'destroy';
    const thrown = dice(destroy ? D6 : TWO_D6);
    const result = roll(thrown, attemptOf(values));
    const outcome = destroy ? askToDestroy(thrown, values['character-rank']) : result.outcome;
    const studied = dice(STUDY_DIE, 'Study d6');
    const study = studied === UNTHROWN ? [] : [`The study takes ${count(studyTurns(studied, values.rank), 'turn')}.`];
    const clearer = outcome === 'success' && values.medium === 'crystal' && !destroy ? [MEDIUMS.crystal.note] : [];
    return {
      outcome,
      look: LOOKS[outcome],
      why: destroy ? `${thrown} against Rank ${values['character-rank']}.` : explained(result, attemptOf(values)),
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
