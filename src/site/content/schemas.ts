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

/** The parts of a whole game, which are the rows of the comparison's grid. */
export const PARTS = {
  characters: 'Characters',
  skills: 'Skills',
  magic: 'Magic',
  combat: 'Combat',
  advancement: 'Advancement',
} as const;
export type Part = keyof typeof PARTS;

const part = z.strictObject({
  extent: z.enum(['most', 'some', 'none']),
  has: words.optional(),
  lacks: words.optional(),
  bring: words.optional(),
});

/** Why something is absent, where to look for it, and whether play can go on without it. */
const absence = {
  kind: z.enum(['cut-off', 'silent']),
  source: id.optional(),
  page: z
    .string()
    .regex(/^[1-9]\d*$/, 'Use a page number')
    .optional(),
  stops: flag.default('false'),
};

const gap = z.strictObject(
  { text: words, ...absence },
  { invalid_type_error: 'Put this under “text”, and add a “kind”, which is cut-off or silent' },
);

const term = z.preprocess(
  (typed) => (typeof typed === 'string' ? { term: typed } : typed),
  z.strictObject({ term: words, means: words.optional() }),
);

export const gameSchema = z.strictObject({
  title: words,
  short: words,
  dice: words,
  summary: words,
  tagline: words.optional(),
  coverage: words,
  suits: words.optional(),
  order,
  accent: z.strictObject({ light: colour, dark: colour }),
  calculator: id,
  screen: names,
  credit: words,
  sources: z.array(z.strictObject({ id, title: words, url: z.string().url() })).min(1),
  missing: z.array(z.strictObject({ name: words, aliases: names, text: words.optional(), ...absence })).default([]),
  parts: z.record(z.enum(Object.keys(PARTS) as [Part]), part).default({}),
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
  terms: z.array(term).default([]),
  source: z.union([id.transform((one) => [one]), z.array(id).min(1)]),
  calculators: z.array(id).default([]),
  rulings: z
    .array(z.strictObject({ text: words, why: words.optional(), key: id.optional(), example: words.optional() }))
    .default([]),
  gaps: z.array(gap).default([]),
  screen: flag.default('true'),
});

export const eveningSchema = z.strictObject({
  summary: words,
  read: z.array(z.strictObject({ rule: id, text: words })).min(1),
  elsewhere: words,
  scene: words,
});

export type Extent = z.output<typeof part>['extent'];
export type Absence = z.output<z.ZodObject<typeof absence>>;
export type EveningData = z.output<typeof eveningSchema>;
export type GameData = z.output<typeof gameSchema>;
export type RuleData = z.output<typeof ruleSchema>;
