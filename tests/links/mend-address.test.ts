import { expect, test } from 'vitest';
import { mendedPath } from '~/site/links/mend-address.ts';

test.each([
  ['/D20/Calculators/Spell/', '/', '/d20/calculators/spell/'],
  ['/D20/Rules.JSON', '/', '/d20/rules.json'],
  ['/d20/casting/),', '/', '/d20/casting/'],
  ['/d20/casting.', '/', '/d20/casting/'],
  ['/d20/casting/%E2%80%9D', '/', '/d20/casting/'],
  ['/d20/rules.md.', '/', '/d20/rules.md'],
  ['/).', '/', '/'],
  ['/my/RULES/D20/', '/My/Rules/', '/My/Rules/d20/'],
  ['/My/Rules),', '/My/Rules/', '/My/Rules/'],
  ['/my/rules/.', '/My/Rules/', '/My/Rules/'],
  ['/CAF%C3%89/', '/', '/caf%C3%A9/'],
])('%s under %s is %s, which needs no more mending', (path, base, mended) => {
  expect(mendedPath(path, base)).toBe(mended);
  expect(mendedPath(mended, base)).toBeUndefined();
});

test.each([
  '/base/nowhere/',
  '/base/%E9%AD%94%E6%B3%95/',
  '/base/%E0%A4%A/',
  '/base/404.html',
  '/Elsewhere/',
  '/base-2/',
])('%s is left alone', (path) => expect(mendedPath(path, '/base/')).toBeUndefined());
