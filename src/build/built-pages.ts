import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every file under a folder, by its path from there. */
export async function filesUnder(folder: URL): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.map((path) => path.replaceAll('\\', '/')).sort();
}

export interface BuiltPage {
  /** From the output folder: "d20/casting/index.html". */
  readonly path: string;
  readonly file: string;
  readonly html: string;
}

/** One page at a time, so that memory does not grow with the site. */
export async function* builtPages(output: URL): AsyncGenerator<BuiltPage> {
  for (const path of await filesUnder(output)) {
    const file = join(fileURLToPath(output), path);
    if (path.endsWith('.html')) yield { path, file, html: await readFile(file, 'utf8') };
  }
}
