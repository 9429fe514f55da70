import { execSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './browser.mjs';
import { ENGINES, missingEngines } from './engines.mjs';

function run(command) {
  console.log(`The tests need a browser that was not found. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const aptInstall = (packages) => run(`apt-get update && apt-get install -y ${packages.join(' ')}`);

if (!findBrowser()) {
  // Playwright's download is blocked on many build machines, where the system's packages are not.
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) aptInstall(['chromium']);
  else run('npx playwright install chromium');
}

// Firefox and WebKit are large, so only a run that may not skip them installs them.
if (process.env.EVERY_ENGINE && missingEngines().length > 0) {
  aptInstall(['fonts-dejavu-core', ...missingEngines().flatMap((name) => ENGINES[name].packages)]);
}
