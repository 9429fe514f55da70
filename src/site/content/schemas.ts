import { z } from 'astro/zod';

const id = z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use small letters, digits and hyphens');
export const words = z.string().trim().min(1);
const names = z.array(words).default([]);
// Every value arrives as the text that was typed.
const order = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/, 'Use a number')
  .transform(Number);
const flag = z.enum(['true', 'false']).transform((typed) => typed === 'true');
const colour = z.string().regex(/^#[0-9a-f]{6}$/i, "Use a quoted six-digit colour, such as '#5b3a94'");

/** What the comparison page asks of every game. */
export const QUESTIONS = {
  'core-roll': 'What do you roll?',
  degrees: 'Are there degrees of success?',
  opposed: 'How do opposed rolls work?',
  divination: 'How does divination work?',
  helping: 'Can others help?',
  price: 'What is the price of magic?',
} as const;
export type Question = keyof typeof QUESTIONS;

export const gameSchema = z.strictObject({
  title: words,
  short: words,
  dice: words,
  summary: words,
  tagline: words.optional(),
  order,
  accent: z.strictObject({ light: colour, dark: colour }),
  calculator: id,
  screen: names,
  credit: words,
  sources: z.array(z.strictObject({ id, title: words, url: z.string().url() })).min(1),
  missing: z.array(z.strictObject({ name: words, aliases: names })).default([]),
  compare: z
    .record(z.enum(Object.keys(QUESTIONS) as [Question]), z.strictObject({ text: words, rule: id.optional() }))
    .default({}),
});

export const chapterSchema = z.strictObject({
  title: words,
  summary: words,
  order,
  rules: z.array(id).min(1),
});

export const ruleSchema = z.strictObject({
  id,
  title: words,
  summary: words,
  aliases: names,
  terms: names,
  source: z.union([id.transform((one) => [one]), z.array(id).min(1)]),
  calculators: z.array(id).default([]),
  rulings: z
    .array(z.strictObject({ text: words, why: words.optional(), key: id.optional(), example: words.optional() }))
    .default([]),
  gaps: z.array(words).default([]),
  screen: flag.default('true'),
});

export type GameData = z.output<typeof gameSchema>;
export type RuleData = z.output<typeof ruleSchema>;
