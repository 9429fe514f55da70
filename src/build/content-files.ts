import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesUnder } from './built-pages.ts';
import { mistake, placeIn, type Source } from './mistake.ts';
import { readYaml } from './read-yaml.ts';

const ID = '[a-z0-9]+(-[a-z0-9]+)*';
const TEXT = new RegExp(`^content/${ID}/((game|first-evening)\\.mdx|tables\\.yaml|(rules|chapters)/${ID}\\.mdx)$`);
/** Code, pictures, and what editors and file managers leave behind. */
const NOT_TEXT = /\.(ts|svg|png|jpe?g|webp)$|\/\.|~$|\/(Thumbs\.db|desktop\.ini)$/;
/** What decoding leaves for a byte that is not UTF-8, or a control character. */
const UNREADABLE = /\uFFFD|[^\P{Cc}\t\r\n]/u;

/** Reads a file by its path from the project's root. */
export async function readSource(root: URL, file: string): Promise<Source> {
  const source = { file, text: new TextDecoder().decode(await readFile(join(fileURLToPath(root), file))) };
  const lost = source.text.search(UNREADABLE);
  if (lost >= 0)
    mistake(placeIn(source, lost), 'A character here cannot be read.', 'Save the file as UTF-8, and retype this line.');
  return source;
}

/** Stops the build at a file that Astro would pass over, misread, or refuse with no remedy. */
export async function checkContentFiles(root: URL): Promise<void> {
  for (const path of await filesUnder(new URL('content/', root))) {
    const file = `content/${path}`;
    if (NOT_TEXT.test(file) || (await stat(join(fileURLToPath(root), file))).isDirectory()) continue;
    if (!TEXT.test(file)) {
      mistake(
        file,
        'A file of this name would not be published.',
        'In content/<game>/, name it rules/<id>.mdx, chapters/<id>.mdx, game.mdx, first-evening.mdx or tables.yaml, all in small letters, digits and hyphens.',
      );
    }
    readYaml(await readSource(root, file));
  }
}
