import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compress } from './compress.mjs';
import { announce, readJson, ROOT, run, WORK } from './work.mjs';

async function copyCheckout(folder) {
  await rm(folder, { recursive: true, force: true });
  const listed = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT);
  const files = listed.split('\0').filter((file) => file && existsSync(join(ROOT, file)));
  for (const file of files) await cp(join(ROOT, file), join(folder, file));
}

async function timedBuild(folder) {
  const log = join(folder, 'memory.log');
  const variables = { NODE_OPTIONS: `--import ${import.meta.resolve('./record-memory.mjs')}`, BENCH_MEMORY_LOG: log };
  const start = performance.now();
  await run('npm', ['run', 'build'], folder, variables);
  const time = performance.now() - start;
  return { time, memory: Math.max(...(await readFile(log, 'utf8')).split('\n').map(Number)) };
}

/**
 * Builds a copy of the checkout, uncommitted edits included, so that no build starts with a warm cache. The copy
 * lies inside the checkout and so finds its packages. `prepare` may change the copy first.
 */
export async function buildOurs(name, { reuse, prepare }) {
  const folder = join(WORK, name);
  const [dist, record] = [join(folder, 'dist'), join(folder, 'build.json')];
  if (!reuse || !existsSync(record)) {
    announce(`Building ${name}`);
    await copyCheckout(folder);
    await prepare?.(folder);
    const cost = await timedBuild(folder);
    await compress(dist);
    await writeFile(record, JSON.stringify(cost));
  }
  return { folder, dist, cost: await readJson(record) };
}
