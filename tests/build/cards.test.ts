import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { builtPages } from '../../src/build/built-pages.ts';

const built = (address: string): Buffer => readFileSync(`dist${new URL(address, 'http://localhost').pathname}`);
const sizeOf = (png: Buffer): string => `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;

test('every page has a small card, and each rule, calculator and first evening has its own', async () => {
  const own: string[] = [];
  for await (const { path, html } of builtPages(pathToFileURL('dist/'))) {
    const [, address = ''] = /property="og:image" content="(http[^"]+)"/.exec(html) ?? [];
    const picture = built(address);
    expect(sizeOf(picture), path).toBe('1200x630');
    expect(picture.length, path).toBeLessThan(80_000);
    expect(html).toContain('name="twitter:card" content="summary_large_image"');
    if (/\/(rules|calculators)\/.+\/|\/first-evening\//.test(path)) own.push(picture.toString('base64'));
  }
  expect(own.length).toBeGreaterThan(0);
  expect(new Set(own).size).toBe(own.length);
});

test('the sitemap is linked, and lists the rules but not the search or 404 pages', () => {
  expect(`${built('/index.html')}`).toContain('<link rel="sitemap" href="/sitemap-index.xml">');
  const sitemap = `${built('/sitemap-0.xml')}`;
  expect(sitemap).toContain('/d20/rules/miscast/</loc>');
  expect(sitemap).not.toMatch(/\/search\/|\/404|\.png|\.json|\.md/);
});

test('the manifest’s icons are the sizes that it says', () => {
  const { icons } = JSON.parse(`${built('/manifest.json')}`) as { icons: { src: string }[] };
  expect(icons.map(({ src }) => sizeOf(built(src)))).toEqual(['192x192', '512x512']);
});
