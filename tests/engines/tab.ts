import { expect, vi } from 'vitest';
import type { Driver } from './driver.ts';

const WAKING = ':is([data-calculator], .table-rulings, .party-page):not([data-live]), [data-loading]';
const PATIENCE = 20_000;
export const SAVING = { timeout: 80_000 };

export type Tab = ReturnType<typeof tabOf>;

/** What a reader does, in terms of a driver. Selectors mean their first match. */
export function tabOf(driver: Driver, origin: string) {
  /** Runs a function in the page, from its source text. */
  const run = <Given extends unknown[], Found>(code: (...given: Given) => Found, ...given: Given) =>
    driver.evaluate(`(${code})(...${JSON.stringify(given)})`) as Promise<Awaited<Found>>;
  const count = (selector: string) => run((all) => document.querySelectorAll(all).length, selector);
  const text = (selector: string) =>
    run((one) => document.querySelector(one)?.textContent?.replace(/\s+/g, ' ').trim() ?? '', selector);
  const value = (selector: string) => run((one) => document.querySelector<HTMLInputElement>(one)?.value, selector);

  /** Waits for an element, narrowed by its words if they are given, and brings it to the middle of the window. */
  async function reach(selector: string, words = ''): Promise<string> {
    const mark = (all: string, wanted: string) => {
      document.querySelector('[data-reached]')?.removeAttribute('data-reached');
      const found = [...document.querySelectorAll(all)].find(
        (each) => each.textContent?.includes(wanted) && each.checkVisibility(),
      );
      found?.setAttribute('data-reached', '');
      found?.scrollIntoView({ block: 'center', behavior: 'instant' });
      return found !== undefined;
    };
    await vi.waitFor(async () => expect(await run(mark, selector, words), `${selector} ${words}`).toBe(true), PATIENCE);
    return '[data-reached]';
  }

  const click = async (selector: string, words?: string) => driver.click(await reach(selector, words));

  async function focus(selector: string, words?: string): Promise<void> {
    const take = (one: string) => {
      document.querySelector<HTMLElement>(one)?.focus();
      return document.activeElement?.matches(one);
    };
    await expect.poll(async () => run(take, await reach(selector, words))).toBe(true);
  }

  /** By the keyboard, which is never taken for half of a double tap. */
  async function enter(selector: string, words?: string): Promise<void> {
    await focus(selector, words);
    await driver.press('Enter');
  }

  async function fill(selector: string, typed: string | number): Promise<void> {
    await focus(selector);
    await run(() => (document.activeElement as HTMLInputElement).select());
    for (const key of `${typed}`) await driver.press(key);
  }

  async function open(address: string): Promise<void> {
    await driver.goto(new URL(address, origin).href);
    await expect.poll(() => count(WAKING)).toBe(0);
  }

  /** Types dice into their boxes, and makes the roll. */
  async function threw(...dice: number[]): Promise<void> {
    for (const [at, die] of dice.entries()) {
      await expect.poll(() => count('input[data-throw]')).toBeGreaterThan(at);
      await run((nth) => document.querySelectorAll<HTMLElement>('input[data-throw]')[nth].focus(), at);
      for (const key of `${die}`) await driver.press(key);
    }
    await driver.press('Enter');
  }

  /** What the clipboard holds, by pasting it. */
  async function pasted(): Promise<string | undefined> {
    await run(() => void document.body.append(Object.assign(document.createElement('textarea'), { id: 'pasted' })));
    await click('#pasted');
    await driver.press('Control', 'v');
    await expect.poll(() => value('#pasted')).not.toBe('');
    const found = await value('#pasted');
    await run(() => document.querySelector('#pasted')?.remove());
    return found;
  }

  const shows = (selector: string, words: string) => expect.poll(() => text(selector)).toContain(words);

  /** Waits until the whole site is stored. */
  async function untilSaved(): Promise<void> {
    await expect.poll(() => run(() => navigator.serviceWorker.controller?.state), SAVING).toBe('activated');
    await shows('.offline', 'Ready for offline use.');
  }

  return {
    untilSaved,
    run,
    count,
    value,
    click,
    enter,
    fill,
    open,
    threw,
    pasted,
    shows,
    press: driver.press,
    print: driver.print,
  };
}
