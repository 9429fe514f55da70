import { numberCell, type Table } from '~/calculator/report/table.ts';
import { signed, span, titled } from '~/dice/format.ts';
import { range } from '~/dice/range.ts';
import { castOdds, criticalNumber, miscastNumber, PARTIAL_RANGE } from '~/games/d20/rules/cast.ts';
import { CRITICAL_SUCCESS, D20, REROLL_BONUS } from '~/games/d20/rules/check.ts';
import { CONDITIONS, WANDS } from '~/games/d20/rules/modifiers.ts';
import { opposedOdds } from '~/games/d20/rules/opposed.ts';
import { clearWithin, REST_TIMES } from '~/games/d20/rules/recovery.ts';
import type { Rulings } from '~/games/d20/rulings.ts';

const criticalDice = (critical: number): string => span(D20.low, criticalNumber(critical));
const miscastDice = (critical: number): string => span(criticalNumber(critical) + 1, miscastNumber(critical));

export function outcomes({ automatic, miscast }: Rulings): Table {
  const sure = [{ text: 'Automatic success', rule: 'automatic-success' }, 'Bonus meets the DC', 'Works'];
  const critical = [
    { text: 'Critical failure', rule: 'critical-failure' },
    `Die shows ${criticalDice(0)}`,
    'Usually backfires',
  ];
  const rerolled = [
    { text: 'Critical success', rule: 'critical-success' },
    `Die shows ${CRITICAL_SUCCESS}`,
    `Is re-rolled at ${signed(REROLL_BONUS)}`,
  ];
  const success = [{ text: 'Success', rule: 'difficulty-class' }, 'Total meets the DC', 'Works'];
  const tiring = [{ text: 'Miscast', rule: 'miscast' }, `Die shows ${miscastDice(0)}`, 'Fails, and tires you'];
  const partial = [
    { text: 'Partial success', rule: 'partial-success' },
    `Total is ${span(1, PARTIAL_RANGE)} short`,
    'Partly works',
  ];
  const byMiscast = {
    always: [tiring, success, partial],
    failed: [success, tiring, partial],
    last: [success, partial, tiring],
  };
  return {
    caption: 'Reading a cast with a wand and no Critical Modifier, from the top down',
    head: ['Result', 'When', 'The spell'],
    rows: [
      ...(automatic === 'always' ? [sure, critical] : [critical, sure]),
      rerolled,
      ...byMiscast[miscast],
      ['Failure', 'Anything else', 'Fails'],
    ],
  };
}

const BONUSES = [0, 4, 8, 12];

export const successByDc = (rulings: Rulings): Table => ({
  caption: 'Chance of a full success, by DC and bonus',
  head: ['DC', ...BONUSES.map(signed)],
  rows: range(5, 30, 5).map((dc) => [
    numberCell(dc),
    ...BONUSES.map((bonus) => ({ chance: castOdds({ bonus, dc, critical: 0 }, rulings).success })),
  ]),
  heat: true,
});

export const conditions = ({ wandless }: Rulings): Table => ({
  caption: 'Conditional modifiers',
  head: ['Condition', 'Modifier'],
  rows: [
    ['Spell not known', numberCell(CONDITIONS.unknown, true)],
    ['Someone else’s wand', numberCell(WANDS.borrowed, true)],
    [
      {
        text: 'No wand',
        note: `Every failure is critical${wandless === 'all' ? '' : ', but a partial success stands'}`,
      },
      numberCell(WANDS.none, true),
    ],
    ['No verbal component', numberCell(CONDITIONS.silent, true)],
    ['No material component', numberCell(CONDITIONS['no-material'], true)],
    [{ text: 'Extra time', note: 'Cast as a Full Round action' }, numberCell(CONDITIONS['extra-time'], true)],
  ],
});

const TIRED = ['winded', 'fatigued', 'exhausted'] as const;
const CONSTITUTION = 0;

export const resting: Table = {
  caption: `Chance of being fully recovered, with a Constitution modifier of ${signed(CONSTITUTION)}`,
  head: ['Minutes', ...TIRED.map(titled)],
  rows: REST_TIMES.map((minutes) => [
    numberCell(minutes),
    ...TIRED.map((fatigue) => ({ chance: clearWithin(fatigue, CONSTITUTION)(minutes) })),
  ]),
  heat: true,
};

export const leads = (rulings: Rulings): Table => ({
  caption: 'Chance of winning an opposed check',
  head: ['Your modifier leads by', 'You win'],
  rows: [0, 1, 2, 3, 5, 10].map((lead) => [
    numberCell(lead),
    { chance: opposedOdds(lead, 0, rulings['natural-20']).first },
  ]),
  heat: true,
});

export const criticalRanges: Table = {
  caption: 'Dangerous dice, by Critical Modifier',
  head: ['Critical Modifier', 'Critical failure', 'Miscast'],
  rows: range(0, 5).map((critical) => [numberCell(critical, true), criticalDice(critical), miscastDice(critical)]),
};
