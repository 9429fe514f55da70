import { calculator } from '../../../calculator/calculator.ts';
import { choice, integer, text, type IntegerField } from '../../../calculator/inputs/fields.ts';
import type { Action, Block, Note, Result, RowsBlock } from '../../../calculator/report/report.ts';
import { chance } from '../../../dice/distribution.ts';
import { count, listed, percent, titled } from '../../../dice/format.ts';
import { range } from '../../../dice/range.ts';
import { ATTRIBUTE_BONUS, ATTRIBUTES, attributeTotal, rollAttribute, rolledTotals } from '../rules/attributes.ts';
import { HIGHEST_ATTRIBUTE, HIGHEST_ROLLED, LOWEST_ATTRIBUTE, LOWEST_ROLLED } from '../rules/attributes.ts';
import { SUB_ATTRIBUTES, type Attribute, type Attributes } from '../rules/attributes.ts';
import { CREATION_CAP, POINT_BUY_TOTAL, pointBuy, POINTS } from '../rules/point-buy.ts';

const ATTRIBUTE_FIELDS = Object.fromEntries(
  ATTRIBUTES.map((name) => [
    name,
    integer(titled(name), LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE, 15, { hint: feeds(name) }),
  ]),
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
      const description = `Swap ${titled(name)} with ${titled(other)}`;
      return { label, description, set: { [name]: attributes[other], [other]: attributes[name] } };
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
    text: `This set totals ${total}, ${standing} point buy’s ${POINT_BUY_TOTAL}. A fresh rolled set beats it ${percent(chance(sets, (each) => each > total))} of the time.`,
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
    name: text('Character’s name', 40),
  },
  rulings: {},
  odds(values): Record<string, Result> {
    const { pointsLeft, legal } = pointBuy(values);
    return values.method === 'buy' ? { 'points-left': pointsLeft, legal: legal ? 'yes' : 'no' } : {};
  },
  look: (key) => ({ name: titled(key), tone: 'neutral' }),
  report(values) {
    const buying = values.method === 'buy';
    const total = attributeTotal(values);
    const faults = (buying ? buyFaults : rollFaults)(values);
    const method = buying ? `Point buy, ${POINTS} points to place` : 'Rolled';
    const sheet: Block = {
      kind: 'sheet',
      title: values.name || 'Character sheet',
      lines: ATTRIBUTES.map((name) => [titled(name), [values[name], feeds(name)].filter(Boolean).join(' · ')]),
      text: [`${method}. Total ${total}.`, ...faults].join(' '),
    };
    const legality = { title: 'Is this build legal?', text: 'Under point buy,', result: 'legal', rule: 'point-buy' };
    return {
      answer: buying ? 'Points left' : 'Your rolls total',
      figure: buying ? undefined : total,
      detail: [values.name, faults.length > 0 ? `Not legal. ${faults.join(' ')}` : `${method}: a legal build`]
        .filter(Boolean)
        .join(' · '),
      blocks: [
        ...(buying ? [] : [arrangement(values)]),
        sheet,
        { kind: 'notes', notes: [...(buying ? [legality] : []), againstPointBuy(total)] },
      ],
    };
  },
  rollLabel: 'Roll a set',
  fills: true,
  roll(_, dice) {
    const rolled = ATTRIBUTES.map((name, at) => [name, rollAttribute(dice, `2d10 no. ${at + 1}`)] as const);
    const attributes = Object.fromEntries(rolled) as Attributes;
    return {
      outcome: 'rolled',
      look: { name: rolled.map(([, score]) => score).join(', '), tone: 'neutral' },
      why: `Each throw, plus ${ATTRIBUTE_BONUS}. Together they make ${attributeTotal(attributes)}.`,
      follows: 'Arrange them as you like.',
      rule: 'rolling-attributes',
      set: { method: 'roll', ...attributes },
    };
  },
  common: () => ({
    caption: 'How often a rolled set beats a total',
    head: ['Total', 'Beaten'],
    rows: range(POINT_BUY_TOTAL - 20, POINT_BUY_TOTAL + 30, 10).map((total) => [
      total === POINT_BUY_TOTAL ? `${total} (point buy)` : `${total}`,
      { chance: chance(rolledTotals(), (each) => each > total) },
    ]),
  }),
});
