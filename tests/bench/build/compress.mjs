import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from './work.mjs';

const TEXT = /\.(html|css|m?js|json|svg|xml|webmanifest|wasm)$/;

/** Gzips ahead of time, so that the server takes no processor from the browser. */
export async function compress(folder) {
  for (const file of await filesIn(folder)) {
    if (TEXT.test(file)) await writeFile(join(folder, `${file}.gz`), gzipSync(await readFile(join(folder, file))));
  }
}
