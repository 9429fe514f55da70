import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const TOO_MUCH = [
  ['99999d99999', 'up to 500 dice'],
  ['d99999', 'up to 10,000 sides'],
  [`${'('.repeat(20_000)}d6${')'.repeat(20_000)}`, 'up to 200 characters'],
  ['d1!', 'explode every time'],
  ['d6*99999*99999', '1,000,000,000'],
  ['100d1000!', 'limit of 64 MB'],
  ['100d100*100d100', 'limit of'],
  ['200d100!!kh100', 'limit of'],
  ['80d100kh70+80d99kh70+80d98kh70', 'steps'],
];

test('what is past a limit is refused by name, in a process with 32 MB of heap and ten seconds', () => {
  const program = `import { readFileSync } from 'node:fs'; import { odds } from 'arithmancy/dice';
    for (const [text] of JSON.parse(readFileSync(0))) try { odds(text) } catch ({ message }) { console.log(message) }`;
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=32', '--input-type=module', '-e', program], {
    input: JSON.stringify(TOO_MUCH),
    encoding: 'utf8',
    timeout: 10_000,
  });
  expect(stdout.trim().split('\n')).toEqual(TOO_MUCH.map(([, limit]) => expect.stringContaining(limit)));
}, 15_000);
