import { expect, test } from 'vitest';
import { siteAddress } from '../../src/build/site-address.ts';

test.each([
  [undefined, 'http://localhost:4321/'],
  ['', 'http://localhost:4321/'],
  ['https://example.org', 'https://example.org/'],
  ['https://example.org/any/path', 'https://example.org/any/path/'],
  [' https://Example.org/~me/Rules-1.0// ', 'https://example.org/~me/Rules-1.0/'],
])('SITE=%s is %s', (setting, address) => expect(siteAddress(setting).href).toBe(address));

test.each([
  ['example.org/rules/', 'is not an http or https address'],
  ['/rules/', 'is not an http or https address'],
  ['localhost:4321', 'is not an http or https address'],
  ['https://', 'is not an http or https address'],
  ['https://example.org/?a=1', 'has a query'],
  ['https://example.org/#top', 'has a query, an anchor'],
  ['https://example.org/my rules/', 'has more in its path'],
])('SITE=%s is refused', (setting, problem) => {
  expect(() => siteAddress(setting)).toThrow(`SITE: “${setting}” ${problem}`);
});
