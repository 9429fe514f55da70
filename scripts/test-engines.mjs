import { spawnSync } from 'node:child_process';
import { ENGINES, missingEngines } from './engines.mjs';

const missing = missingEngines();
const advice = (name) => `${name} is not installed. On Debian: apt-get install ${ENGINES[name].packages.join(' ')}`;

if (process.env.EVERY_ENGINE && missing.length > 0) {
  console.error(missing.map(advice).join('\n'));
  process.exit(1);
}

const present = ['Chromium', ...Object.keys(ENGINES)].filter((name) => !missing.includes(name));
const command = ['node_modules/vitest/vitest.mjs', 'run', ...present.map((name) => `--project=${name}`)];
const { status } = spawnSync(process.execPath, [...command, ...process.argv.slice(2)], { stdio: 'inherit' });

// Last, so that it is not scrolled away.
for (const name of missing) console.warn(`SKIPPED: the tests in ${name}. ${advice(name)}`);
process.exit(status ?? 1);
