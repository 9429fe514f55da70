import { d, type Dice, type Die } from '../../../dice/die.ts';
import { totals, type Distribution } from '../../../dice/distribution.ts';

export const ATTRIBUTES = ['body', 'agility', 'strength', 'intelligence', 'willpower', 'charisma'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const LOWEST_ATTRIBUTE = 5;
export const HIGHEST_ATTRIBUTE = 35;

export const SUB_ATTRIBUTES: Partial<Record<Attribute, string>> = {
  body: 'Health',
  agility: 'Reflexes',
  intelligence: 'Study',
  willpower: 'Resist Magic',
};

export const ATTRIBUTE_DICE: Die = d(10, 2);
export const ATTRIBUTE_BONUS = 5;
export const LOWEST_ROLLED = ATTRIBUTE_DICE.count * ATTRIBUTE_DICE.low + ATTRIBUTE_BONUS;
export const HIGHEST_ROLLED = ATTRIBUTE_DICE.count * ATTRIBUTE_DICE.high + ATTRIBUTE_BONUS;

export function rollAttribute(dice: Dice, label?: string): number {
  return dice(ATTRIBUTE_DICE, label) + ATTRIBUTE_BONUS;
}

export function attributeTotal(attributes: Attributes): number {
  return ATTRIBUTES.reduce((sum, name) => sum + attributes[name], 0);
}

const WHOLE_SET: Die = { ...ATTRIBUTE_DICE, count: ATTRIBUTE_DICE.count * ATTRIBUTES.length };

/** What a whole rolled set adds up to. */
export function rolledTotals(): Distribution<number> {
  return totals(WHOLE_SET).map(({ value, weight }) => ({
    value: value + ATTRIBUTE_BONUS * ATTRIBUTES.length,
    weight,
  }));
}
