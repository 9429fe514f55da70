import { getCollection } from 'astro:content';
import { mistake, oneOf } from '../../build/mistake.ts';
import { calculatorHref, href, ruleHref } from '../../ui/addresses.ts';
import { checkGame } from './check-game.ts';
import { fieldsIn } from './fields.ts';
import { calculatorNamed, constantsOf, emblemOf, gameIdOf, rulingsOf } from './game-code.ts';
import type { Chapter, Evening, Game, Rule, Written } from './model.ts';
import { chapterSchema, eveningSchema, gameSchema, ruleSchema, type RuleData } from './schemas.ts';
import { tablesOf } from './tables.ts';

const RESERVED = ['rules', 'calculators', 'rulings', 'screen', 'party', 'book', 'first-evening'];

async function written(
  collection: Written['entry']['collection'],
  game?: string,
): Promise<(Written & { name: string })[]> {
  const entries: Written['entry'][] = await getCollection(collection);
  return entries
    .filter(({ id }) => game === undefined || id.startsWith(`${game}/`))
    .map((entry) => ({ entry, file: entry.data.file, name: entry.id.replace(/.*\/|\.mdx$/g, '') }));
}

async function rulesById(game: string): Promise<Map<string, RuleData & Written>> {
  const all = (await written('rules', game)).map((rule) => ({
    ...rule,
    ...fieldsIn(ruleSchema, rule.entry.data, constantsOf(game)),
  }));
  for (const { id, name, file } of all.filter((rule) => rule.id !== rule.name)) {
    const twin = all.find((rule) => rule.name === id);
    const problem = twin ? `The id “${id}” is a duplicate of ${twin.file}.` : `The id “${id}” is not the file’s name.`;
    mistake(file, problem, `Set it to “${name}”, or rename the file.`);
  }
  return new Map(all.map((rule) => [rule.id, rule]));
}

function place(data: RuleData & Written, chapter: Chapter): void {
  const { game } = chapter;
  const twin = game.rules.find(({ id }) => id === data.id);
  if (twin)
    mistake(
      chapter.file,
      `The rule “${data.id}” is a duplicate: it is already in ${twin.chapter.file}.`,
      'List it once.',
    );
  const rule: Rule = { ...data, game, chapter, href: ruleHref(game.id, data.id), calculatorPages: [] };
  for (const id of rule.calculators) {
    const calculator = calculatorNamed(game.id, id, rule.file);
    const holder = game.calculatorPages.find((page) => page.id === id)?.rule;
    if (holder)
      mistake(rule.file, `The calculator “${id}” is already in ${holder.file}.`, `Link to it with calculator:${id}.`);
    const page = {
      id,
      title: calculator.title,
      summary: calculator.summary,
      href: calculatorHref(game.id, id),
      game,
      rule,
      calculator,
    };
    rule.calculatorPages.push(page);
    game.calculatorPages.push(page);
  }
  chapter.rules.push(rule);
  game.rules.push(rule);
}

async function eveningOf(game: Game): Promise<Evening | undefined> {
  const [evening] = await written('evenings', game.id);
  if (!evening) return undefined;
  const { name: id, entry, file } = evening;
  const data = fieldsIn(eveningSchema, entry.data, constantsOf(game.id));
  return { ...data, id, title: 'First evening', href: href(`${game.id}/${id}/`), game, entry, file };
}

async function assemble({ entry, file }: Written): Promise<Game> {
  const [id = ''] = entry.id.split('/');
  const data = fieldsIn(gameSchema, entry.data, constantsOf(id));
  const rules = await rulesById(id);
  const tables = tablesOf(id, [...rules.keys()]);
  const own = { id, href: href(`${id}/`), emblem: emblemOf(id), switches: rulingsOf(id), tables };
  const game: Game = { ...data, ...own, entry, file, chapters: [], rules: [], calculatorPages: [] };
  const chapters = (await written('chapters', id))
    .map((chapter) => ({ ...chapter, ...fieldsIn(chapterSchema, chapter.entry.data, constantsOf(id)) }))
    .sort((a, b) => a.order - b.order);

  for (const { name, ...listed } of chapters) {
    if (RESERVED.includes(name))
      mistake(listed.file, `The chapter id “${name}” is the address of another page.`, 'Rename the file.');
    const chapter: Chapter = {
      ...listed,
      id: name,
      href: href(`${id}/${name}/`),
      number: game.chapters.length + 1,
      game,
      rules: [],
    };
    game.chapters.push(chapter);
    for (const rule of listed.rules) {
      place(rules.get(rule) ?? mistake(listed.file, `${id} has no rule “${rule}”.`, oneOf(rules.keys())), chapter);
    }
  }
  for (const rule of game.rules) rules.delete(rule.id);
  for (const rule of rules.values())
    mistake(rule.file, `The rule “${rule.id}” is in no chapter.`, 'Add it to a chapter’s “rules”.');
  game.calculatorPages.sort((a, b) => Number(b.id === game.calculator) - Number(a.id === game.calculator));
  game.evening = await eveningOf(game);
  checkGame(game);
  return game;
}

async function assembleAll(): Promise<Game[]> {
  const games = await Promise.all((await written('games')).map(assemble));
  for (const { file } of (await Promise.all([written('chapters'), written('rules'), written('evenings')])).flat()) {
    const id = gameIdOf(file);
    if (!games.some((game) => game.id === id))
      mistake(file, `There is no game “${id}”.`, `Add content/${id}/game.mdx.`);
  }
  return games.sort((a, b) => a.order - b.order);
}

let assembled: Promise<Game[]> | undefined;

/** Every game, with its chapters, rules and calculators joined up and checked. */
export function allGames(): Promise<Game[]> {
  // The dev server's content changes under it, so there it is read afresh.
  return import.meta.env.DEV ? assembleAll() : (assembled ??= assembleAll());
}

/** The game that a content file, or a line of one, belongs to. */
export async function gameAt(place: string): Promise<Game> {
  return (await allGames()).find(({ id }) => id === gameIdOf(place)) as Game;
}
