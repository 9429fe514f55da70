import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { checkContentFiles } from '~/build/content-files.ts';

const RULE = 'content/club/rules/flicking.mdx';
const TEXT = '---\nid: flicking\n---\n\nA café rule.\n';

async function check(file: string, contents: string | Buffer): Promise<void> {
  const root = await mkdtemp(join(tmpdir(), 'content-'));
  onTestFinished(() => rm(root, { recursive: true }));
  await mkdir(dirname(join(root, file)), { recursive: true });
  await writeFile(join(root, file), contents);
  return checkContentFiles(pathToFileURL(`${root}/`));
}

test.each([RULE, 'content/club/.DS_Store', `${RULE}~`, 'content/club/Thumbs.db'])('%s may be there', async (file) => {
  await expect(check(file, `\uFEFF${TEXT}`)).resolves.toBeUndefined();
});

test.each([
  'content/club/rules/flicking.md',
  'content/club/rules/flicking.MDX',
  'content/club/rules/flicking.mdx.txt',
  'content/club/rules/Flicking.mdx',
  'content/club/Rules/flicking.mdx',
  'content/Club/game.mdx',
  'content/club/rules/more/flicking.mdx',
  'content/club/flicking.mdx',
  'content/club/tables.yml',
])('%s is not passed over', async (file) => {
  await expect(check(file, TEXT)).rejects.toThrow(`${file}: A file of this name would not be published. In content/`);
});

test.each([
  ['Windows-1252', Buffer.from(TEXT, 'latin1'), 5],
  ['UTF-8 with a control character', Buffer.from(TEXT.replace('id', '\x1Bid')), 2],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 1],
  ['UTF-16 with no byte-order mark', Buffer.from(TEXT.replace('é', 'e'), 'utf16le'), 1],
])('a file in %s stops the build', async (_, bytes, line) => {
  await expect(check(RULE, bytes)).rejects.toThrow(new RegExp(`^${RULE}:${line}: .* as UTF-8`));
});
