import { calculator } from '../../../calculator/calculator.ts';
import { choice, modifier } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/report/report.ts';
import { added, signed, titled } from '../../../dice/format.ts';
import { Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { arithmetic, FACES } from '../parts/check.ts';
import { D20, plainCheck } from '../rules/check.ts';
import { FATIGUE_STEPS, shifted } from '../rules/fatigue.ts';
import { clearWithin, FULL_REST_MINUTES, recovers, RECOVERY_DC, REST_MINUTES, REST_TIMES } from '../rules/recovery.ts';

const STATES = { winded: 'Winded', fatigued: 'Fatigued', exhausted: 'Exhausted' };
const BETTER: Look = { name: 'One step better', tone: 'success', mark: '✓' };
const NO_BETTER: Look = { name: 'No better', tone: 'failure', mark: '✗' };
const HALF = new Fraction(1, 2);

export default calculator({
  title: 'Recovery time',
  summary: 'How long a tired caster must rest: the chance of being clear at each check, with the checks to roll.',
  aliases: ['rest odds', 'rest tracker', 'time to recover'],
  fields: {
    fatigue: choice('Fatigue', STATES, 'fatigued'),
    constitution: modifier('Constitution modifier', -5, 10, 0),
  },
  rulings: {},
  odds({ fatigue, constitution }) {
    const within = clearWithin(fatigue, constitution);
    const exactly = (minutes: number): Fraction => within(minutes).minus(within(minutes - REST_MINUTES));
    return Object.fromEntries(REST_TIMES.map((minutes) => [`minutes-${minutes}`, exactly(minutes)]));
  },
  look: (key) => ({ name: `${key.split('-')[1]} minutes`, tone: 'success' }),
  report({ fatigue, constitution }, odds) {
    const within = clearWithin(fatigue, constitution);
    const likely = REST_TIMES.find((minutes) => within(minutes).atLeast(HALF)) ?? FULL_REST_MINUTES;
    const faces = FACES.map((die) => ({ label: `${die}`, look: recovers(die, constitution) ? BETTER : NO_BETTER }));
    return {
      answer: `Clear within ${likely} minutes`,
      figure: within(likely),
      detail: `${STATES[fatigue]}: d20 ${added(constitution)} against DC ${RECOVERY_DC} every ${REST_MINUTES} minutes`,
      blocks: [
        { kind: 'faces', title: 'Each Constitution check', columns: FACES.length / 2, faces },
        {
          kind: 'bars',
          title: 'Clear after',
          results: Object.keys(odds),
          running: { title: 'By then', chances: REST_TIMES.map(within) },
        },
      ],
    };
  },
  rollLabel: `Rest ${REST_MINUTES} minutes`,
  roll({ fatigue, constitution }, dice, { rolls, tally }) {
    const rule = 'recovery';
    if ((rolls + 1) * REST_MINUTES >= FULL_REST_MINUTES) {
      const look = { name: 'Fully rested', tone: 'success' } as const;
      return { outcome: 'rested', look, why: 'A full hour needs no check.', rule, gain: FATIGUE_STEPS.length };
    }
    const check = plainCheck(dice(D20), constitution);
    const gain = Number(recovers(check.die, constitution));
    const now = shifted(fatigue, -tally - gain);
    return {
      outcome: gain ? 'success' : 'failure',
      look: gain ? BETTER : NO_BETTER,
      why: `${arithmetic(check)}, against DC ${RECOVERY_DC}.`,
      follows: now === 'none' ? 'The fatigue is gone.' : `${gain ? 'Now' : 'Still'} ${now}.`,
      rule,
      gain,
    };
  },
  startsFrom: 'fatigue',
  track({ fatigue }, { rolls, tally }) {
    const now = shifted(fatigue, -tally);
    return {
      status: `${now === 'none' ? 'Clear' : titled(now)} after ${rolls * REST_MINUTES} minutes.`,
      over: now === 'none',
    };
  },
  common() {
    const times = REST_TIMES.slice(1, -1);
    return {
      caption: 'A fatigued caster is clear, by minutes of rest',
      head: ['Constitution', ...times.map(String)],
      rows: range(-2, 4).map((bonus) => [
        signed(bonus),
        ...times.map(clearWithin('fatigued', bonus)).map((chance) => ({ chance })),
      ]),
      heat: true,
    };
  },
});
