import { expect, test } from 'vitest';
import { build, BUILD_TIMEOUT, GAME, guideGame } from './scratch-site.ts';

const RULE = `content/${GAME}/rules/flicking.mdx`;
const TWIN = `content/${GAME}/rules/throwing.mdx`;
const LINK = 'calculator:flick?aim=2';

async function failure(file: string, right: string, wrong: string): Promise<string> {
  const files = await guideGame();
  const { failed, log } = await build({ ...files, [file]: `${files[RULE]}`.replace(right, wrong) });
  expect(failed, log).toBe(true);
  return log;
}

test.each([
  ['broken YAML', 'Flicking a stone', 'Flicking: a stone', 'line 3, “title: Flicking: a stone”', 'Quote a value'],
  ['a missing field', 'source: club\n', '', '“source” is missing', 'match the fields in docs/authoring.md'],
  ['a bad field', 'terms: [Aim]', 'screen: never', '“screen” is "never"', 'match the fields in docs/authoring.md'],
  ['an unknown rule', LINK, 'rule:fliking', 'no rule “fliking”', 'Use one of: flicking.'],
  ['an unknown calculator', '[flick]', '[flock]', 'no calculator “flock”', 'Use one of: flick.'],
  ['an unknown table', 'byAim', 'byArm', 'no table “byArm”', 'Use one of: byAim.'],
  ['an unknown component', '<Table', '<Tabel', 'no component “Tabel”', 'Use one of: Example, Odds, Table.'],
  ['an unknown constant in front matter', 'beat {RING}', 'beat {RINGS}', '“{RINGS}” is no constant', 'exported from'],
  ['an unknown constant in the text', 'Beat {RING}', 'Beat {RINGS}', '“{RINGS}” fails', 'import each name'],
  ['an unknown key in the text', 'Beat {RING}', 'Beat {RING.low}', '“{RING.low}” gives undefined', 'its spelling'],
  ['an unknown import', '{ RING }', '{ RINGS as RING }', '“RINGS” is not in', 'Import a name that it exports'],
  ['a dead link', LINK, '/nowhere/', '“/nowhere/” leads to no page', 'link with rule:<id>'],
  ['a dead anchor', LINK, `/${GAME}/playing/#nowhere`, '#nowhere” has an anchor that its page lacks', 'Correct the'],
])(
  '%s stops the build with the file, the value and the remedy',
  { timeout: BUILD_TIMEOUT },
  async (_, right, wrong, value, remedy) => {
    const message = (await failure(RULE, right, wrong)).split('\n').find((line) => line.includes(`${RULE}: `));
    expect(message).toContain(value);
    expect(message).toContain(remedy);
  },
);

test('a duplicate id stops the build, naming both files', { timeout: BUILD_TIMEOUT }, async () => {
  expect(await failure(TWIN, '', '')).toContain(
    `${TWIN}: The id “flicking” is a duplicate of ${RULE}. Set it to “throwing”, or rename the file.`,
  );
});
