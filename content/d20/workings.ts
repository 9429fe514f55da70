import type { Dice } from '~/dice/die.ts';
import type { Fraction } from '~/dice/fraction.ts';
import { miscastRange } from '~/games/d20/parts/cast.ts';
import { cast, criticalNumber, type CastRulings } from '~/games/d20/rules/cast.ts';
import { rollCheck } from '~/games/d20/rules/check.ts';
import { FATIGUE_STEPS, type Fatigue } from '~/games/d20/rules/fatigue.ts';
import { spellOf, type Casting } from '~/games/d20/rules/modifiers.ts';
import type { Side } from '~/games/d20/rules/opposed.ts';
import { clearWithin, FULL_REST_MINUTES, RECOVERY_DC, REST_MINUTES, REST_TIMES } from '~/games/d20/rules/recovery.ts';
import type { Rulings } from '~/games/d20/rulings.ts';

type Spell = Casting & CastRulings;
type Contest = Record<Side, number> & Pick<Rulings, 'natural-20'>;
type Rest = Record<'constitution' | 'rested', number> & { fatigue: Fatigue };

const castTotal = (values: Spell, dice: Dice): number => cast(dice, spellOf(values), values).total;

const contest = {
  total(values: Contest, dice: Dice): Record<Side, number> {
    const totalOf = (side: Side): number => rollCheck(dice, values[side], values['natural-20']).total;
    return { first: totalOf('first'), second: totalOf('second') };
  },
};

export default {
  spell: {
    bonus: (values: Spell): number => spellOf(values).bonus,
    needs: (values: Spell): number => values.dc - spellOf(values).bonus,
    'critical-number': ({ critical }: Spell): number => criticalNumber(critical),
    'miscast-range': ({ critical }: Spell): string => miscastRange(critical),
    total: castTotal,
    short: (values: Spell, dice: Dice): number => values.dc - castTotal(values, dice),
  },
  opposed: contest,
  duel: contest,
  recovery: {
    needs: ({ constitution }: Rest): number => RECOVERY_DC - constitution,
    soonest: ({ fatigue, rested }: Rest): number =>
      Math.min(rested + FATIGUE_STEPS.indexOf(fatigue) * REST_MINUTES, FULL_REST_MINUTES),
    'clear-by': ({ fatigue, constitution, rested }: Rest): Record<string, Fraction> =>
      Object.fromEntries(REST_TIMES.map((minutes) => [minutes, clearWithin(fatigue, constitution, rested)(minutes)])),
  },
};
