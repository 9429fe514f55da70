import { integer, toggle, type ValuesOf } from '../../calculator/inputs/fields.ts';
import type { Note } from '../../calculator/report/report.ts';
import { BEFUDDLED, DANGER_NAMES, DEAF } from './parts/roll.ts';
import { deadlyCauses, stakesUnder } from './rules/conditions.ts';
import type { Stakes } from './rules/danger.ts';
import type { Danger } from './rules/roll.ts';
import type { Rulings } from './rulings.ts';

const fold = 'Conditions, Injuries and Shadow';

/** Our copy sets no limit. This is as far as the Unforgivables' calculator counts. */
const MOST_SHADOW = 111;
export const SHADOW = integer('Shadow, if it is a curse', 0, MOST_SHADOW, 0, { fold, shownElsewhere: true });

export const HINDRANCE_FIELDS = {
  injured: toggle('An Injury hampers this roll', { fold }),
  befuddled: { ...BEFUDDLED, fold },
  blind: toggle('Blind', { fold }),
  deaf: { ...DEAF, fold },
  spoken: toggle('The roll is a spoken spell', { fold }),
};
type Values = ValuesOf<typeof HINDRANCE_FIELDS> & Rulings;

export const LUCK_GAP =
  'Our copy lacks a Luck roll’s dice, so there are no odds. Look in the author’s Core Mechanics post.';

function describeStep(before: Stakes, after: Stakes): string {
  if (before === 'fails') return 'The roll has failed already.';
  if (before === after) return `The roll stays ${DANGER_NAMES[before]}.`;
  if (before === 'safe') return 'Safe and Deadly cancel, leaving Dangerous.';
  return `${DANGER_NAMES[before]} becomes ${after === 'fails' ? 'an outright failure' : DANGER_NAMES[after]}.`;
}

/** What each cause does to the Danger that the Referee set, step by step. */
export function hindranceNotes(values: Values, danger: Danger): Note[] {
  const causes = deadlyCauses(values);
  const after = (counted: number): Stakes => stakesUnder(danger, causes.slice(0, counted), values.deadly);
  return causes.map((title, at) => ({
    title,
    text: describeStep(after(at), after(at + 1)),
    rule: title === 'Injury' ? 'injuries' : 'conditions',
  }));
}
