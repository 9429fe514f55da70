import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { offline } from '../../src/build/offline.ts';
import { packOf } from '../../src/build/packs.ts';
import { unpack, type Pack } from '../../src/offline/pack.ts';

/** Runs the build's last step on some files, and gives its packs by name, and its warnings. */
async function packed(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const warnings: string[] = [];
  const logger = { warn: (message: string) => warnings.push(message) };
  await offline().hooks['astro:build:done']?.({ dir: pathToFileURL(`${folder}/`), logger } as never);
  const names = readdirSync(join(folder, 'offline'));
  const packs = names.map((name) => JSON.parse(readFileSync(join(folder, 'offline', name), 'utf8')) as Pack);
  return { names, paths: packs.flatMap((pack) => Object.keys(pack.files)).sort(), warnings };
}

const pagesIn = (folder: string, text: string) =>
  Object.fromEntries([...'abcde'].map((name) => [`${folder}/${name}/index.html`, text]));

test('any file comes out of a pack as it went in', async () => {
  const markup = fc.string({ unit: fc.constantFrom('<p>', '</p>', '@media', '\uFEFF', '−', '🎲', '"', '\\', '\0') });
  const file = fc.oneof(fc.uint8Array(), markup).map((contents) => Buffer.from(contents));
  await fc.assert(
    fc.asyncProperty(fc.array(file), async (files) => {
      const contents = new Map(files.map((bytes, at) => [`${at}.html`, bytes]));
      const pack = JSON.parse(JSON.stringify(packOf(contents))) as Pack;
      for (const [path, bytes] of contents) expect(Buffer.from(await unpack(pack, path).arrayBuffer())).toEqual(bytes);
    }),
    { seed: 1 },
  );
});

test('what pages share is held once', () => {
  const page = (text: string) => Buffer.from(`<style>p{}</style><p>${text}`);
  const { pieces } = packOf(new Map(['one', 'two'].map((text) => [`${text}.html`, page(text)])));
  expect(pieces).toEqual(['<style>p{}</style>', '<p>one', '<p>two']);
});

test('dotfiles, cards and very large files are left out, and a name is kept as a browser asks for it', async () => {
  const { paths, warnings } = await packed({
    'index.html': 'Home',
    'v1.0/my notes.txt': 'Notes',
    '.DS_Store': '',
    'icons/.DS_Store': '',
    '.well-known/security.txt': '',
    'cards/site.png': '',
    'book.pdf': 'x'.repeat(5_000_001),
  });
  expect(paths).toEqual(['index.html', 'v1.0/my%20notes.txt']);
  expect(warnings).toEqual(['book.pdf is over 5 MB, so it will not be saved for offline use.']);
});

test('a change in one game renames its pack alone', async () => {
  const site = { 'index.html': 'Home', ...pagesIn('one', 'Same') };
  const before = await packed({ ...site, ...pagesIn('two', 'Old') });
  const after = await packed({ ...site, ...pagesIn('two', 'New') });
  expect(after.names).toHaveLength(3);
  expect(after.names.filter((name) => !before.names.includes(name))).toHaveLength(1);
});
