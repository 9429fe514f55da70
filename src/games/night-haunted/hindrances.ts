import { toggle, type ValuesOf } from '../../calculator/inputs/fields.ts';
import type { Note } from '../../calculator/report/report.ts';
import { signed, wholePercent } from '../../dice/format.ts';
import { DANGER_NAMES } from './parts/roll.ts';
import { deadlyCauses, DEAF_PENALTY, stakesUnder } from './rules/conditions.ts';
import type { Stakes } from './rules/danger.ts';
import { hitChance, type Attempt } from './rules/roll.ts';

const fold = 'Conditions and Injuries';

export const HINDRANCE_FIELDS = {
  injured: toggle('An Injury hampers this roll', { fold }),
  befuddled: toggle('Befuddled', { fold }),
  blind: toggle('Blind', { fold }),
  deaf: toggle(`Deaf (${signed(DEAF_PENALTY)})`, { fold }),
  spoken: toggle('The roll is a spoken spell', { fold }),
};
type Values = ValuesOf<typeof HINDRANCE_FIELDS>;

export const LUCK_GAP = 'Our copy does not give a Luck roll’s dice, so there are no odds.';

function nameOf(stakes: Stakes): string {
  return stakes === 'fails' ? 'an outright failure' : DANGER_NAMES[stakes];
}

/** What each cause does to the Danger that the Referee set, step by step. */
export function hindranceNotes(values: Values, { bonus, target, danger }: Attempt): Note[] {
  const causes = deadlyCauses(values);
  const notes = causes.map((title, at): Note => {
    const [before, after] = [stakesUnder(danger, causes.slice(0, at)), stakesUnder(danger, causes.slice(0, at + 1))];
    const step =
      before === 'safe' ? 'Safe and Deadly cancel, leaving Dangerous.' : `${nameOf(before)} becomes ${nameOf(after)}.`;
    const text = before === 'fails' ? 'The roll has failed already.' : step;
    return { title, text, rule: title === 'Injury' ? 'injuries' : 'conditions' };
  });
  if (causes.length + Number(danger === 'deadly') > 1) {
    const once = danger === 'safe' ? 'dangerous' : 'deadly';
    const chance = values.blind ? '' : `, and hits ${wholePercent(hitChance(bonus, target))} of the time`;
    const text = `Each cause makes it a step worse. If Deadly counts only once, it is ${DANGER_NAMES[once]}${chance}.`;
    notes.push({ title: 'Our ruling', text, rule: 'conditions' });
  }
  return notes;
}
