import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const odds = (...args: string[]) =>
  spawnSync(process.execPath, ['lib/cli/main.js', 'odds', ...args], { encoding: 'utf8' });

test('it prints the reading and the answer', () => {
  expect(odds('4d6kh3 >= 15')).toMatchObject({
    status: 0,
    stdout: `Roll 4 six-sided dice, keeping the highest 3. Is the result at least 15?
Chance  23.15% (25/108)
Mean    12.24 (15869/1296)
Spread  2.85
Range   3 to 18
`,
  });
});

test('a roll may come unquoted, or start with a minus', () => {
  expect(odds('4d6', 'drop', 'lowest').stdout).toContain('12.24');
  expect(odds('-d6').stdout).toContain('Mean    −3.5');
});

test('a mistake is underlined, with its fixes', () => {
  const { status, stdout, stderr } = odds('4d6r1');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('\n  4d6r1\n     ^\nTry: 4d6ro1\nTry: 4d6rr1\n');
});

test('it names the other reading of a roll', () => {
  expect(odds('10d10>=7').stdout).toContain('Some tools would count the dice that pass: 10d10cs>=7');
});

test('with no roll, it asks for one', () => {
  expect(odds()).toMatchObject({ status: 1, stderr: 'arithmancy: Type a roll, such as 3d6 + 2.\n' });
});
