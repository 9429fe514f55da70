import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { relinked } from '../../src/hosting/download-links.ts';
import { forDiscord } from '../../src/site/downloads/discord.ts';
import type { Rulebook } from '../../src/site/downloads/format.ts';

const built = (path: string): string => readFileSync(`dist/${path}`, 'utf8');
const site = 'http://192.0.2.7:8080/';
const downloaded = (path: string): string => relinked(built(path), '/', site);
const rulebook = (game: string): Rulebook => JSON.parse(downloaded(`${game}/rules.json`));

describe.each(readdirSync('content'))('%s', (game) => {
  const { rules, chapters, credits } = rulebook(game);
  const text = downloaded(`${game}/rules.md`);

  test('a build with no SITE names no host, and its links are still Markdown', () => {
    const [json, markdown] = [built(`${game}/rules.json`), built(`${game}/rules.md`)];
    expect(json + markdown).not.toMatch(/localhost|<\//);
    expect(JSON.parse(json)).toMatchObject({ site: '/', url: `/${game}/` });
    expect(markdown).toContain(`[/${game}/](/${game}/)`);
  });

  test('a note in brackets has one space before it and none inside', () => {
    expect(text).not.toMatch(/\( |[^\s|] {2,}\(|[\w%]\([A-Z]/);
  });

  test('both downloads hold every rule, in order, and the credits', () => {
    const ids = readdirSync(`content/${game}/rules`).map((file) => file.replace('.mdx', ''));
    expect(rules.map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(chapters.flatMap((chapter) => chapter.rules)).toEqual(rules.map(({ id }) => id));
    expect(text.match(/(?<=^### ).*/gm)).toEqual(rules.map(({ title }) => title));
    for (const { id, summary, text: body, gaps } of rules) {
      expect(body, id).not.toBe('');
      for (const part of [summary, ...gaps, `<${site}${game}/rules/${id}/>`]) expect(text).toContain(part);
    }
    for (const part of [credits.text, credits.notice, ...credits.sources.map(({ url }) => url)]) {
      expect(text).toContain(part);
    }
  });

  test('the Markdown has no markup, placeholder or relative link left in it', () => {
    expect(text).not.toMatch(/<(?!https?:)\/?[a-z]|&#|[{}]|undefined|\]\((?!https?:)/i);
  });

  test('every rule makes one Discord message, with its summary and its link, and no table', () => {
    for (const { id, markdown, summary, url } of rules) {
      const message = forDiscord(markdown);
      expect(message.length, id).toBeLessThanOrEqual(2000);
      expect(message, id).not.toMatch(/^(> )?\||^>$|^####|\]\(|\*{4}/m);
      expect(message).toContain(summary);
      expect(message.endsWith(`<${url}>`), id).toBe(true);
    }
  });

  test('the landing page links to both', () => {
    for (const ending of ['md', 'json']) expect(built(`${game}/index.html`)).toContain(`/${game}/rules.${ending}"`);
  });
});

test('a rule carries its computed example, its table and its ruling’s readings', () => {
  const rule = rulebook('d100').rules.find(({ id }) => id === 'degrees-of-success');
  expect(rule?.markdown).toMatch(/^# Degrees of success\n/);
  expect(rule?.markdown).toContain('**3 degrees of success**');
  expect(rule?.markdown).toMatch(/\| 30–39 +\| 3 +\|/);
  expect(rule?.markdown).toMatch(
    /> \*\*Ruling\.\*\* Count one degree .* By the book’s wording, .* an extra degree\.\n/,
  );
  expect(rule?.rulings[0]?.text).toMatch(/^Count one degree .* By the book’s wording, .* an extra degree\.$/);
  expect(rule?.rulings).toMatchObject([
    {
      key: 'degrees',
      readings: [
        { value: 'example', default: true },
        { value: 'one-plus', default: false },
      ],
    },
  ]);
});

test('a gap is plain text in the JSON, and says where to look in the Markdown', () => {
  const rule = rulebook('d100').rules.find(({ id }) => id === 'character-creation');
  expect(rule?.gaps).toContain('Our copy ends before the Background Events chart.');
  expect(rule?.markdown).toMatch(/> \*\*Gap\.\*\* Our copy ends .* Look at page 4 of the original: <https:/);
  expect(rule?.markdown).toContain('This stops play.');
});
