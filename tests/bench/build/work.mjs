import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
export const WORK = join(ROOT, '.scratch/bench');
export const TEMPLATES = join(ROOT, 'tests/bench/peers');

export async function run(command, args, cwd, variables) {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1', SITE: undefined, ...variables };
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw new Error(`In ${cwd}: ${error.message}`);
  }
}

export async function readJson(...path) {
  return JSON.parse(await readFile(join(...path), 'utf8'));
}

/** Every file under a folder, by its path from there. */
export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => relative(folder, join(parentPath, name))).sort();
}

/** Progress goes to stderr, so that stdout is the report alone. */
export function announce(step) {
  console.error(`[${process.uptime().toFixed(0)} s] ${step}`);
}
