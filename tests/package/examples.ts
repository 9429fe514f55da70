import { readFileSync } from 'node:fs';

/** Each example in docs/library.md, as a program that asserts what its comments claim. */
export function documentedExamples(): string[] {
  const page = readFileSync('docs/library.md', 'utf8');
  return Array.from(page.matchAll(/^```js\r?\n(.*?)^```/gms), ([, code = '']) => {
    const checked = code
      .replace(/^(.+); \/\/ → (.+)$/gm, 'assert.deepEqual($1, $2);')
      .replace(/^(.+); \/\/ throws (\w+): (.+)$/gm, 'assert.throws(() => $1, { name: "$2", message: `$3` });');
    if (/→|\/\/ throws/.test(checked)) throw new Error(`A claim in this example cannot be read:\n${code}`);
    return `import assert from 'node:assert/strict';\n${checked}`;
  });
}
