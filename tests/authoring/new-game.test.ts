import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import { expect, test } from 'vitest';
import { mapValues } from '~/calculator/inputs/fields.ts';
import { build, BUILD_TIMEOUT, GAME, guideGame, type Files } from './scratch-site.ts';

/** Signs and punctuation that Markdown's usual settings would change. */
const TYPED = `Roll 1~3 or 4~6 -- it's "fine"... 2 * 3 * 4, 1_000_000, a < b & c.`;

test('a further game is only new folders', { timeout: BUILD_TIMEOUT }, async () => {
  const files = await guideGame();
  const folders = new Set(Object.keys(files).map((path) => path.slice(0, path.indexOf(GAME))));
  expect(folders).toEqual(new Set(['content/', 'src/games/']));

  files[`content/${GAME}/rules/flicking.mdx`] += `\n{RING}\n\n${TYPED}\n`;

  const { failed, log, dist } = await build(files, 'every game');
  expect(failed, log).toBe(false);
  const read = (path: string): Promise<string> => readFile(join(dist, path), 'utf8');
  const page = async (path: string): Promise<HTMLElement> => parse(await read(`${path}/index.html`));
  const links = async (path: string, within: string): Promise<unknown[]> =>
    (await page(path)).querySelectorAll(`${within} a`).map((link) => link.getAttribute('href'));

  const rule = `/${GAME}/rules/flicking/`;
  expect(await links('', 'main')).toContain(`/${GAME}/`);
  expect(await links('d20', 'nav')).toContain(`/${GAME}/`);
  expect(await links(GAME, 'nav')).toContain(`/${GAME}/playing/`);
  expect(await links('glossary', 'main')).toContain(rule);
  expect(await links('compare', 'main')).toContain(rule);
  expect(await links('credits', 'main')).toContain('https://example.org/club');
  expect(await links(GAME, 'main')).toContain(`/${GAME}/first-evening/`);
  expect((await page(`${GAME}/first-evening`)).text).toMatch(/how a match is won.*Our example.*Her 5 is a hit/s);
  for (const path of ['search.json', `${GAME}/rules.json`, `${GAME}/rules.md`]) {
    expect(await read(path)).toContain('Flicking a stone');
  }
  const card = (await page(rule)).querySelector('meta[property="og:image"]')?.getAttribute('content') ?? '';
  expect(card).toContain(GAME);
  expect(await read(new URL(card).pathname)).toMatch(/^.PNG/);

  expect((await page(rule)).text).toMatch(/Beat 4, and a stone.*a flick hits 50% of the time.*total of\s6: a hit\./s);
  const paragraphs = (await page(rule)).querySelectorAll('.prose > p').map(({ text }) => text);
  expect(paragraphs.slice(-2)).toEqual(['4', TYPED]);
  const screen = await page(`${GAME}/screen`);
  expect(screen.text).toMatch(/to beat 4 and knock a stone.*Hits, by Aim.*The stones/s);
  expect(await links(`${GAME}/screen`, '#tables')).toEqual([rule]);
  expect(screen.querySelector(`[data-calculator="${GAME}/flick"] [data-result="hit"]`)?.getAttribute('value')).toBe(
    '1/3',
  );
});

test('a game needs no first evening', { timeout: BUILD_TIMEOUT }, async () => {
  const files = Object.entries(await guideGame()).filter(([path]) => !path.endsWith('first-evening.mdx'));
  const built = await builtText(Object.fromEntries(files));
  expect(built).toHaveProperty([join(GAME, 'index.html')]);
  expect(JSON.stringify(built)).not.toContain('first-evening');
});

async function builtText(files: Files): Promise<Files> {
  const { failed, log, dist } = await build(files, 'new game');
  expect(failed, log).toBe(false);
  const paths = (await readdir(dist, { recursive: true })).filter((path) => /\.(html|md|json)$/.test(path));
  const built: Files = {};
  // An island's uid is made from the path of the copy.
  for (const path of paths) built[path] = (await readFile(join(dist, path), 'utf8')).replace(/ uid="\w+"/g, '');
  return built;
}

test('files saved on Windows build the same pages', { timeout: 2 * BUILD_TIMEOUT }, async () => {
  const files = await guideGame();
  const plain = await builtText(files);
  expect(plain).toHaveProperty([join(GAME, 'rules/flicking/index.html')]);
  expect(await builtText(mapValues(files, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`))).toEqual(plain);
});
