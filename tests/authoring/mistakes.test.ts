import { readdir } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { build, BUILD_TIMEOUT, GAME, guideGame, type Size } from './scratch-site.ts';

const RULE = `content/${GAME}/rules/flicking.mdx`;
const TWIN = `content/${GAME}/rules/throwing.mdx`;
const LINK = 'calculator:flick?aim=2';

/** Saves the guide's rule as `file` with one slip, and gives the line of the failed build's log that names the file. */
async function complaint(file: string, right: string, wrong: string, size: Size): Promise<string> {
  const files = await guideGame();
  const { failed, log } = await build({ ...files, [file]: `${files[RULE]}`.replace(right, wrong) }, size);
  expect(failed, log).toBe(true);
  expect(log).toContain(`${file}:`);
  return log.slice(log.indexOf(`${file}:`)).split('\n')[0] ?? '';
}

describe('the build stops with the file, the value and the remedy at', { timeout: BUILD_TIMEOUT }, () => {
  test.each([
    ['broken YAML', 'Flicking a stone', 'Flicking: a stone', /mdx:3: “title: Flicking: a stone”.*single quotes/],
    ['a less-than sign', 'Beat {RING}', 'Roll <10', /mdx:26: “Roll <10.*write \\</],
    ['an unknown constant', 'Beat {RING}', 'Beat {RINGS}', /mdx:26: .*“RINGS” is unknown. Use one of: D6, RING\./],
    ['an unknown rule', LINK, 'rule:fliking', /mdx:27: .*no rule “fliking”. Use one of: flicking/],
    ['an unknown calculator', '[flick]', '[flock]', /no calculator “flock”. Use one of: flick/],
    ['a cut-off gap with no source', '    source: club\n', '', /is cut off, and has no “source”. Use one of: club/],
    ['a silent gap with a source', 'kind: cut-off', 'kind: silent', /is silent, .*Remove its “source”/],
    ['an unknown table', 'byAim', 'byArm', /mdx:31: .*no table “byArm”. Use one of: byAim, stones/],
  ])('%s', async (_, right, wrong, message) => {
    expect(await complaint(RULE, right, wrong, 'rule page')).toMatch(message);
  });

  test('a duplicate id', async () => {
    expect(await complaint(TWIN, '', '', 'rule page')).toBe(
      `${TWIN}: The id “flicking” is a duplicate of ${RULE}. Set it to “throwing”, or rename the file.`,
    );
  });

  test.each([
    ['a dead link', '/nowhere/', /“\/nowhere\/” leads to no page. Correct it/],
    ['a dead anchor', `/${GAME}/playing/#nowhere`, /#nowhere” has an anchor that its page lacks. Correct the anchor/],
  ])('%s', async (_, link, message) => {
    expect(await complaint(RULE, LINK, link, 'new game')).toMatch(message);
  });
});

test('a build that fails its last check leaves the site that was there', { timeout: BUILD_TIMEOUT }, async () => {
  const files = await guideGame();
  const slip = { [RULE]: `${files[RULE]}`.replace(LINK, '/nowhere/'), 'dist/last-good.html': '' };
  const { log, dist } = await build({ ...files, ...slip }, 'new game');
  expect(log).toContain('leads to no page');
  expect(await readdir(dist)).toEqual(['last-good.html']);
});
