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
  expect(log).toContain(`${file}: `);
  return log.slice(log.indexOf(`${file}: `)).split('\n')[0] ?? '';
}

describe('the build stops with the file, the value and the remedy at', { timeout: BUILD_TIMEOUT }, () => {
  test.each([
    ['broken YAML', 'Flicking a stone', 'Flicking: a stone', /line 3, “title: Flicking: a stone”.*Quote a value/],
    ['a missing and a bad field', 'source: club', 'screen: no', /“source” is missing. “screen” is "no".*authoring.md/],
    ['an unknown rule', LINK, 'rule:fliking', /no rule “fliking”. Use one of: flicking/],
    ['an unknown calculator', '[flick]', '[flock]', /no calculator “flock”. Use one of: flick/],
    ['an unknown table', 'byAim', 'byArm', /no table “byArm”. Use one of: byAim/],
    ['an unknown component', '<Table', '<Tabel', /no component “Tabel”. Use one of: Example, Odds, Table/],
    ['an unknown constant in front matter', 'beat {RING}', 'beat {RINGS}', /“{RINGS}” is no constant. Name a/],
    ['an unknown constant in the text', 'Beat {RING}', 'Beat {RINGS}', /“{RINGS}” fails.*import each name/],
    ['an unknown key in the text', 'Beat {RING}', 'Beat {RING.low}', /“{RING.low}” gives undefined.*its spelling/],
    ['an unknown import', '{ RING }', '{ RINGS as RING }', /“RINGS” is not in .*flick.ts. Import a name/],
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
