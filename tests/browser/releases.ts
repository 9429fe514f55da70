import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { promisify } from 'node:util';
import sirv from 'sirv';

export const BASE = '/any/path/';
export const SITE = `https://example.org${BASE}`;
export type Release = 'first' | 'second';

/** Each release has its scripts in a folder of its own name, so a page shows which it is and a mix cannot work. */
export async function buildRelease(release: Release, site: string): Promise<void> {
  const config = { outDir: `.scratch/releases/${release}${BASE}`, build: { assets: `_${release}` } };
  const script = `import('astro').then(({ build }) => build(${JSON.stringify(config)}))`;
  await promisify(execFile)(process.execPath, ['-e', script], {
    env: { ...process.env, SITE: site },
  });
}

export const packsOf = (release: Release) => readdirSync(`.scratch/releases/${release}${BASE}offline`).sort();

/** A plain static host, which knows nothing of the site. `releaseFor` chooses the build that holds a path. */
export function staticHost(releaseFor: (path: string) => Release): Server {
  return createServer((request, response) => {
    sirv(`.scratch/releases/${releaseFor(request.url ?? '')}`, { dev: true })(request, response);
  });
}
