import type { Dice } from '~/dice/die.ts';
import { total } from '~/dice/modifiers.ts';
import rollCalculator from '~/games/night-haunted/calculators/roll.ts';
import { roll, TWO_D6 } from '~/games/night-haunted/rules/roll.ts';
import { chartLength } from '~/games/night-haunted/rules/star-chart.ts';

type Roll = Parameters<typeof rollCalculator.odds>[0];

const bonus = (values: Roll): number => total(rollCalculator.report(values, rollCalculator.odds(values)).terms ?? []);

export default {
  roll: {
    bonus,
    total: (values: Roll, dice: Dice): number => roll(dice(TWO_D6), { ...values, bonus: bonus(values) }).total,
  },
  'star-chart': {
    length: ({ wisdom, rank }: Record<'wisdom' | 'rank', number>): number => chartLength(wisdom, rank),
  },
};
