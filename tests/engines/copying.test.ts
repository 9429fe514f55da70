import { describe, expect } from 'vitest';
import { ENGINE, test } from './engine.ts';
import { PLAIN_HTTP } from './host.ts';

const MISCAST = '/d20/rules/miscast/';

describe.for(['a secure address', 'plain HTTP'])('at %s', (where) => {
  const isPlain = where === 'plain HTTP';

  test('a link and a line for chat copy in one tap', async ({ tab, host }) => {
    const origin = isPlain ? PLAIN_HTTP : host.origin;
    await tab.open(origin + MISCAST);
    expect(await tab.run(() => isSecureContext)).toBe(!isPlain);
    await tab.click('button', 'Copy link');
    await tab.shows('.toast', 'Link copied');
    expect(await tab.pasted()).toBe(origin + MISCAST);

    await tab.open(`${origin}/d20/calculators/spell/?wand=borrowed`);
    await tab.click('button', 'Copy for chat');
    await tab.shows('.toast', 'Copied for chat');
    expect(await tab.pasted()).toMatch(/45%.*spell\/\?wand=borrowed$/);
  });

  test('Markdown copies, though it is fetched after the tap', async ({ tab, host }) => {
    await tab.open((isPlain ? PLAIN_HTTP : host.origin) + MISCAST);
    await tab.click('button', 'Copy as Markdown');
    await expect.poll(() => tab.count('.toast:not(:empty), dialog[open]')).toBe(1);
    // With no clipboard to promise the text to, WebKit may ask for a second tap.
    if (isPlain && ENGINE === 'WebKit' && (await tab.count('dialog[open]'))) await tab.click('dialog button', 'Copy');
    await tab.shows('.toast', 'Markdown copied');
    expect(await tab.pasted()).toMatch(/^#+ Miscast\n/);
  });
});

test('the share sheet is given the link, and one that fails leaves it copied', async ({ tab, host }) => {
  await tab.open(MISCAST);
  await tab.run(() => {
    document.documentElement.classList.add('shares');
    navigator.share = async ({ url }) => void (document.title = `${url} ${navigator.userActivation.isActive}`);
  });
  await tab.click('[data-share]');
  await tab.shows('title', `${host.origin}${MISCAST} true`);

  await tab.run(() => void (navigator.share = () => Promise.reject(new DOMException('No.', 'NotAllowedError'))));
  await tab.click('[data-share]');
  await tab.shows('.toast', 'Link copied');
  expect(await tab.pasted()).toBe(host.origin + MISCAST);
});
