import type { Share, Verdict } from '../calculator/rolls/roll.ts';
import type { Dice, Die } from '../dice/die.ts';
import { figure } from '../dice/format.ts';
import { throwRoll, type Fall, type FallenDie, type FallenPool } from '../dice/notation/throw.ts';
import { NAMES, type Survey } from './survey.ts';

/** With more dice than this, there are no boxes to type them in. */
const MOST_BOXES = 8;

/** A Fate die is printed with a bare sign, and percentile dice show 100 as 00. */
function spellings({ high }: Die): Die['spell'] {
  return (typed) => typed.replace(/^[-+−]$/, high === 1 ? '$&1' : '$&').replace(/^00+$/, high === 100 ? '100' : '$&');
}

/** "4", "6+3" for a die that exploded, "1→5" for one that was re-rolled. */
function sayDie({ faces, rerolled }: FallenDie): string {
  return [...rerolled.map(figure), faces.map(figure).join('+')].join('→');
}

/** A die that does not count is in brackets. */
function sayPool({ name, dice }: FallenPool): string {
  return `${name}: ${dice.map((die) => (die.kept ? sayDie(die) : `(${sayDie(die)})`)).join(', ')}.`;
}

function judge({ total, against, success, pools }: Fall, working = ''): Omit<Share, 'who'> & { outcome: string } {
  const totals = [...pools.map((pool) => pool.total), total, against];
  const why = [...pools.map(sayPool), working.replace(/#(\d+)/g, (_, at) => figure(totals[at] as number))].join(' ');
  if (against === undefined) return { outcome: `${total}`, look: { name: figure(total), tone: 'neutral' }, why };
  const outcome = success ? 'success' : 'failure';
  return { outcome, look: { name: `${figure(total)} against ${figure(against)}: ${outcome}`, tone: outcome }, why };
}

/** Throws each roll once. The first gives the outcome. */
export function verdictOf({ lines, dice: count }: Survey, dice: Dice): Verdict<never> {
  const shares = lines.flatMap(({ notation, working }, at) => {
    if (!notation) return [];
    const who = NAMES[at] ?? '';
    const fall = throwRoll(notation, (die, nth, again) => {
      const name = `${lines.length > 1 ? `${who}: ` : ''}${die.name}${count > 1 ? ` no. ${nth}` : ''}`;
      return dice(
        { ...die, spell: spellings(die), unlisted: count > MOST_BOXES },
        again ? `${name}, throw ${again + 1}` : name,
      );
    });
    return { who, ...judge(fall, working) };
  });
  const [first, second] = shares;
  if (first && !second) return { outcome: first.outcome, look: first.look, why: first.why, rule: '' };
  return { outcome: first?.outcome ?? '', look: { name: 'Rolled', tone: 'neutral' }, why: shares, rule: '' };
}
