import { calculator } from '../../../calculator/calculator.ts';
import type { Problems } from '../../../calculator/inputs/draft.ts';
import { choice, counter, modifier, type ValuesOf } from '../../../calculator/inputs/fields.ts';
import type { Look } from '../../../calculator/odds/outcomes.ts';
import { whatIf } from '../../../calculator/report/advice.ts';
import { added, count, signed } from '../../../dice/format.ts';
import { HALF, type Fraction } from '../../../dice/fraction.ts';
import { range } from '../../../dice/range.ts';
import { explainTotal, FACES } from '../parts/check.ts';
import { D20, plainCheck } from '../rules/check.ts';
import { FATIGUE_STEPS, shifted } from '../rules/fatigue.ts';
import { clearWithin, FULL_REST_MINUTES, recovers, RECOVERY_DC, REST_MINUTES, REST_TIMES } from '../rules/recovery.ts';

const STATES = { none: 'Clear', winded: 'Winded', fatigued: 'Fatigued', exhausted: 'Exhausted' };
type State = keyof typeof STATES;
const WORST = FATIGUE_STEPS.indexOf('exhausted');

const BETTER: Look = { name: 'One step better', tone: 'success', mark: '✓' };
const NO_BETTER: Look = { name: 'No better', tone: 'failure', mark: '✗' };

const fields = {
  fatigue: choice('Fatigue now', STATES, 'fatigued'),
  constitution: modifier('Constitution modifier', -5, 10, 0),
  rested: { ...counter('Minutes rested', FULL_REST_MINUTES), step: REST_MINUTES },
  recovered: counter('Steps recovered', WORST),
};
type Values = ValuesOf<typeof fields>;

function clearBy({ fatigue, constitution, rested }: Values): (minutes: number) => Fraction {
  return clearWithin(fatigue, constitution, rested);
}

function moved(fatigue: State, steps: number): State {
  const state = shifted(fatigue, steps);
  return state === 'unconscious' ? 'exhausted' : state;
}

export default calculator({
  title: 'Recovery time',
  summary: 'How long a tired caster must rest: the chance of being clear at each check, with the checks to roll.',
  aliases: ['rest odds', 'rest tracker', 'time to recover'],
  fields,
  rulings: {},
  conflicts({ fatigue, rested, recovered }): Problems | false {
    if (rested === FULL_REST_MINUTES && fatigue !== 'none') return { rested: 'A full hour leaves no fatigue.' };
    const most = Math.min(rested / REST_MINUTES, WORST - FATIGUE_STEPS.indexOf(fatigue));
    return recovered > most && { recovered: `At most ${count(most, 'step')} can have been recovered by now.` };
  },
  odds(values) {
    const by = clearBy(values);
    const outcomes = (values.fatigue === 'none' ? [values.rested] : REST_TIMES).map((minutes) => ({
      key: `minutes-${minutes}` as const,
      look: { name: `${minutes} minutes`, tone: 'success' } as const,
      chance: by(minutes).minus(by(minutes - REST_MINUTES)),
    }));
    return { groups: { time: { title: 'Clear after exactly', outcomes } }, others: [] };
  },
  report(values) {
    const { fatigue, constitution, rested } = values;
    const rollLabel = `Rest ${REST_MINUTES} minutes`;
    if (fatigue === 'none') {
      const advice = 'Choose a state of fatigue to begin another rest.';
      return { answer: 'Clear of fatigue', figure: '', detail: 'No rest is needed', advice, rollLabel, pictures: [] };
    }
    const [by, ahead] = [clearBy(values), REST_TIMES.filter((minutes) => minutes > rested)];
    const likely = ahead.find((minutes) => by(minutes).atLeast(HALF)) ?? FULL_REST_MINUTES;
    const faces = FACES.map((die) => ({ label: `${die}`, look: recovers(die, constitution) ? BETTER : NO_BETTER }));
    const check = `d20 ${added(constitution)} against DC ${RECOVERY_DC} every ${REST_MINUTES} minutes`;
    return {
      answer: `Clear within ${likely - rested} ${rested > 0 ? 'more ' : ''}minutes`,
      figure: by(likely),
      detail: `${STATES[fatigue]}: ${check}`,
      advice: whatIf('+1', by(likely), clearBy({ ...values, constitution: constitution + 1 })(likely)),
      rollLabel,
      pictures: [
        {
          kind: 'bars',
          title: 'Clear by',
          outcomes: ahead.map((minutes) => ({
            look: { name: `${minutes} minutes`, tone: 'success' },
            chance: by(minutes),
          })),
        },
      ],
      more: () => [{ kind: 'faces', title: 'Each Constitution check', columns: FACES.length / 2, faces }],
    };
  },
  roll(values, dice) {
    const [rule, rested] = ['recovery', values.rested + REST_MINUTES];
    if (rested >= FULL_REST_MINUTES) {
      const recovered = values.recovered + FATIGUE_STEPS.indexOf(values.fatigue);
      const look = { name: 'Fully rested', tone: 'success' } as const;
      const changes = { fatigue: 'none', rested, recovered } as const;
      return { outcome: 'rested', look, why: 'A full hour needs no check.', rule, changes };
    }
    const check = plainCheck(dice(D20), values.constitution);
    const steps = Number(recovers(check.die, values.constitution));
    const fatigue = moved(values.fatigue, -steps);
    return {
      outcome: steps ? 'success' : 'failure',
      look: steps ? BETTER : NO_BETTER,
      why: `${explainTotal(check)}, against DC ${RECOVERY_DC}.`,
      follows: fatigue === 'none' ? 'The fatigue is gone.' : `${steps ? 'Now' : 'Still'} ${fatigue}.`,
      rule,
      changes: { fatigue, rested, recovered: values.recovered + steps },
    };
  },
  standing: ({ fatigue, rested, recovered }) => ({
    text: `${STATES[fatigue]} after ${rested} minutes.`,
    begun: rested > 0,
    over: fatigue === 'none',
    restart: { fatigue: moved(fatigue, recovered), rested: 0, recovered: 0 },
  }),
  // A state that is set by hand corrects a rest, or begins a new one after it.
  settle: ({ fatigue, rested }, edited) =>
    edited === 'fatigue' ? { recovered: 0, rested: fatigue === 'none' ? 0 : rested } : {},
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
