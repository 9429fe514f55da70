import which from 'which';

const onPath = (name) => which.sync(name, { nothrow: true }) ?? undefined;

const FIREFOXES = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:/Program Files/Mozilla Firefox/firefox.exe',
];

export const findFirefox = () => process.env.FIREFOX_PATH ?? FIREFOXES.map(onPath).find(Boolean);

const hasWebKit = () => ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-run-session'].every(onPath);

/** The engines other than Chromium, each with the Debian packages that provide it. */
export const ENGINES = {
  Firefox: { isInstalled: () => Boolean(findFirefox()), packages: ['firefox-esr'] },
  WebKit: { isInstalled: hasWebKit, packages: ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus', 'dbus-x11'] },
};

export const missingEngines = () => Object.keys(ENGINES).filter((name) => !ENGINES[name].isInstalled());
