import { execSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './browser.mjs';

if (!findBrowser()) {
  // Playwright's download is blocked on many build machines, where the system's packages are not.
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  const command = canUseApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium';
  console.log(`The browser tests need Chromium or Chrome, and neither was found. Running: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
