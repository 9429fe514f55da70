import { calculator } from '../../../calculator/calculator.ts';
import { choice, integer, text, type IntegerField } from '../../../calculator/inputs/fields.ts';
import { result } from '../../../calculator/odds/outcomes.ts';
import type { Action, Note, RowsBlock, SheetBlock } from '../../../calculator/report/report.ts';
import { chance } from '../../../dice/distribution.ts';
import { count, listed, titled, wholePercent } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { ATTRIBUTE_BONUS, ATTRIBUTES, attributeTotal, rollAttribute, rolledTotals } from '../rules/attributes.ts';
import { HIGHEST_ATTRIBUTE, HIGHEST_ROLLED, LOWEST_ATTRIBUTE, LOWEST_ROLLED } from '../rules/attributes.ts';
import { SUB_ATTRIBUTES, type Attribute, type Attributes } from '../rules/attributes.ts';
import { CREATION_CAP, POINT_BUY_TOTAL, pointBuy } from '../rules/point-buy.ts';

const ATTRIBUTE_FIELDS = Object.fromEntries(
  ATTRIBUTES.map((name) => [name, integer(titled(name), LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE, 15)]),
) as Record<Attribute, IntegerField>;

function feeds(name: Attribute): string {
  return SUB_ATTRIBUTES[name] ? `feeds ${SUB_ATTRIBUTES[name]}` : '';
}

function named(names: readonly Attribute[]): string {
  return `${listed(names.map(titled), 'and')} ${names.length === 1 ? 'is' : 'are'}`;
}

function buyFaults(attributes: Attributes): string[] {
  const { pointsLeft, overCap, atCap } = pointBuy(attributes);
  return [
    pointsLeft < 0 && `You have spent ${count(-pointsLeft, 'point')} too many.`,
    overCap.length > 0 && `${named(overCap)} above ${CREATION_CAP}, the cap at creation.`,
    atCap.length > 1 && `${named(atCap)} at ${CREATION_CAP}, and only one may be.`,
  ].filter((fault) => fault !== false);
}

function rollFaults(attributes: Attributes): string[] {
  const outside = ATTRIBUTES.filter((name) => attributes[name] < LOWEST_ROLLED || attributes[name] > HIGHEST_ROLLED);
  return outside.length > 0
    ? [`${named(outside)} outside ${LOWEST_ROLLED} to ${HIGHEST_ROLLED}, which is all that the dice give.`]
    : [];
}

function arrangement(attributes: Attributes): RowsBlock {
  const rows = ATTRIBUTES.map((name, at) => {
    const swap = (label: string, offset: number): Action => {
      const other = ATTRIBUTES.at((at + offset) % ATTRIBUTES.length) as Attribute;
      const pair = `${titled(name)} with ${titled(other)}`;
      return {
        label,
        description: `Swap ${pair}`,
        done: `Swapped ${pair}.`,
        set: { [name]: attributes[other], [other]: attributes[name] },
      };
    };
    return {
      title: titled(name),
      figure: `${attributes[name]}`,
      note: feeds(name),
      actions: [swap('↑', -1), swap('↓', 1)],
    };
  });
  return { kind: 'rows', title: 'Arrange your rolls', rows };
}

function againstPointBuy(total: number): Note {
  const gap = total - POINT_BUY_TOTAL;
  const sets = rolledTotals();
  const standing = gap === 0 ? 'level with' : `${Math.abs(gap)} ${gap > 0 ? 'above' : 'below'}`;
  return {
    title: 'Rolled or bought?',
    text: `This set totals ${total}, ${standing} point buy’s ${POINT_BUY_TOTAL}. A fresh rolled set beats it ${wholePercent(chance(sets, (each) => each > total))} of the time.`,
    rule: 'rolling-attributes',
  };
}

export default calculator({
  title: 'Character builder',
  summary: 'Buy or roll the six Attributes, check that the build is legal, and print it as a sheet.',
  aliases: ['character sheet', 'point buy calculator', 'stat generator', 'character generator'],
  fields: {
    method: choice('Method', { buy: 'Point buy', roll: 'Roll' }, 'buy'),
    ...ATTRIBUTE_FIELDS,
    name: text('Character’s name', 40, { fold: 'Name the character' }),
  },
  rulings: {},
  odds(values) {
    const { pointsLeft, legal } = pointBuy(values);
    const bought = [
      result('points-left', 'Points left', pointsLeft),
      result('legal', 'A legal build', legal ? 'yes' : 'no'),
    ];
    return { groups: {}, others: values.method === 'buy' ? bought : [] };
  },
  report(values) {
    const buying = values.method === 'buy';
    const total = attributeTotal(values);
    const faults = (buying ? buyFaults : rollFaults)(values);
    const { pointsLeft } = pointBuy(values);
    const unspent = buying && pointsLeft > 0 ? `, with ${count(pointsLeft, 'point')} unspent` : '';
    const sheet: SheetBlock = {
      kind: 'sheet',
      title: values.name || 'Character sheet',
      lines: ATTRIBUTES.map((name) => [titled(name), [values[name], feeds(name)].filter(Boolean).join(' · ')]),
      text: [`${buying ? 'Bought with points' : 'Rolled'}. The total is ${total}${unspent}.`, ...faults].join(' '),
    };
    const legality = faults.length > 0 ? `Not legal. ${faults.join(' ')}` : 'This is a legal build';
    return {
      answer: buying ? 'Points left' : 'Your rolls total',
      figure: buying ? undefined : total,
      detail: [values.name, legality].filter(Boolean).join(' · '),
      setUp: values.name,
      rollLabel: 'Roll a set',
      pictures: [...(buying ? [] : [arrangement(values)]), sheet],
      more: () => [{ kind: 'notes', notes: [againstPointBuy(total)] }],
    };
  },
  roll(_, dice) {
    const rolled = ATTRIBUTES.map((name) => [name, rollAttribute(dice, `${titled(name)} 2d10`)] as const);
    const attributes = Object.fromEntries(rolled) as Attributes;
    return {
      outcome: 'rolled',
      look: { name: rolled.map(([, value]) => value).join(', '), tone: 'neutral' },
      why: `Each throw, plus ${ATTRIBUTE_BONUS}. Together they make ${attributeTotal(attributes)}.`,
      follows: 'Arrange them as you like.',
      rule: 'rolling-attributes',
      changes: { method: 'roll', ...attributes },
    };
  },
  saves: { kind: 'character', label: 'Add to the party' },
  common: () => ({
    caption: 'How often a rolled set beats a total',
    head: ['Total', 'Beaten'],
    rows: range(POINT_BUY_TOTAL - 20, POINT_BUY_TOTAL + 30, 10).map((total) => [
      total === POINT_BUY_TOTAL ? `${total} (point buy)` : `${total}`,
      { chance: chance(rolledTotals(), (each) => each > total) },
    ]),
  }),
});
