import { NO_SITE } from '../../build/site-address.ts';
import { withoutHost } from '../../hosting/download-links.ts';
import { href } from '../../ui/addresses.ts';
import { whereToLook } from '../content/gaps.ts';
import type { Chapter, Game, Page, Rule, Written } from '../content/model.ts';
import { absolute } from '../layout/absolute.ts';
import type { Listed, Rulebook, RuleEntry, RulingEntry, Section } from './format.ts';
import { markdownOf, paragraphs, plain } from './markdown.ts';
import { FAN_NOTICE } from '../layout/wording.ts';

const NOTICE = `${FAN_NOTICE} The wording, examples and rulings are Arithmancy’s.`;

function listed({ id, title, summary, href }: Omit<Page, 'game'>): Listed {
  return { id, title, summary, url: absolute(href) };
}

async function section(page: Omit<Page, 'game'> & Written): Promise<Section> {
  return { ...listed(page), text: await markdownOf(page) };
}

function rulingEntry({ switches }: Game, { key, text, why }: Rule['rulings'][number]): RulingEntry {
  const ruling = key === undefined ? undefined : switches[key];
  const readings = Object.entries(ruling?.options ?? {});
  return {
    text: why === undefined ? text : `${text} ${why}`,
    key,
    readings: readings.map(([value, text]) => ({ value, text, default: value === ruling?.default })),
  };
}

function rulingText({ text, readings }: RulingEntry): string {
  const items = readings.map((reading) => `> - ${plain(reading.text)}${reading.default ? ' *(our default)*' : ''}`);
  return [`> **Ruling.** ${plain(text)}`, ...items].join('\n');
}

function gapText(game: Game, gap: Rule['gaps'][number]): string {
  const where = whereToLook(game, gap);
  const sentences = [
    plain(gap.text),
    gap.stops && 'This stops play.',
    where && `${plain(where.words)}: <${where.url}>`,
  ];
  return `> **Gap.** ${sentences.filter(Boolean).join(' ')}`;
}

async function ruleEntry(rule: Rule): Promise<RuleEntry> {
  const { game, aliases } = rule;
  const gaps = rule.gaps.map(({ text }) => text);
  const own = await section(rule);
  const rulings = rule.rulings.map((ruling) => rulingEntry(game, ruling));
  const asides = [...rulings.map(rulingText), ...rule.gaps.map((gap) => gapText(game, gap))];
  const link = `${plain(game.title)}: <${own.url}>`;
  return {
    ...own,
    chapter: rule.chapter.id,
    aliases,
    sources: rule.source,
    calculators: rule.calculatorPages.map(listed),
    rulings,
    gaps,
    markdown: paragraphs(`# ${plain(own.title)}`, plain(own.summary), own.text, ...asides, link),
  };
}

async function chapterEntry(chapter: Chapter): Promise<Rulebook['chapters'][number]> {
  return { ...(await section(chapter)), rules: chapter.rules.map(({ id }) => id) };
}

async function write(game: Game): Promise<Rulebook> {
  return {
    site: absolute(href('')),
    ...(await section(game)),
    credits: { text: game.credit, notice: NOTICE, sources: game.sources },
    chapters: await Promise.all(game.chapters.map(chapterEntry)),
    rules: await Promise.all(game.rules.map(ruleEntry)),
  };
}

const written = new WeakMap<Game, Promise<Rulebook>>();

/** Written once, for both downloads. */
export function rulebookOf(game: Game): Promise<Rulebook> {
  const rulebook = written.get(game) ?? write(game);
  written.set(game, rulebook);
  return rulebook;
}

/** A build that was given no address may be served anywhere, so its downloads name no host. */
export function published(text: string): string {
  return absolute(href('')) === NO_SITE ? withoutHost(text, NO_SITE) : text;
}
