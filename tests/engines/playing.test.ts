import { expect } from 'vitest';
import { test } from './engine.ts';

const [ANSWER, ROLL] = ['.answer', '[data-roll]'];

test('a check follows typing, takes a typed die and keeps both through a reload', async ({ tab }) => {
  await tab.open('/d100/calculators/check/');
  await tab.fill('[name=rating]', 61);
  // The dice read from 00, so 62 of their 100 faces pass.
  await tab.shows(ANSWER, '62%');
  await tab.threw(7);
  await expect.poll(() => tab.count('[data-roll=success-5]')).toBe(1);
  await expect.poll(() => tab.run(() => location.search)).toBe('?rating=61');

  await tab.run(() => void (document.body.classList.add('before'), setTimeout(() => location.reload())));
  await expect.poll(() => tab.count('body:not(.before) [data-roll=success-5]')).toBe(1);
  expect(await tab.value('[name=rating]')).toBe('61');
});

test('a link sets a calculator, whose roller rolls and whose folds open', async ({ tab }) => {
  await tab.open('/d20/calculators/spell/?wand=borrowed');
  await tab.shows('[data-result=success]', '45%');
  await tab.click('[data-roller]');
  await expect.poll(() => tab.count(ROLL)).toBe(1);
  await tab.run(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
  await expect.poll(() => tab.count('.calculator .panel table')).toBeGreaterThan(0);
});

test('a series moves on with each roll, and Undo takes one back', async ({ tab }) => {
  await tab.open('/d100/calculators/extended/?rolls=3');
  await tab.threw(4);
  await tab.shows('[data-run]', 'after 1 roll');
  await tab.threw(90);
  await tab.shows('[data-run]', '3 of 5 degrees after 2 rolls');
  // At 42, two more degrees come from one roll 23 times in 100.
  await tab.shows(ANSWER, 'Done within 1 more roll: 23%');
  await tab.enter('button', 'Undo');
  await tab.shows('[data-run]', 'after 1 roll');
});

test('the planner rolls for all its members', async ({ tab }) => {
  await tab.open('/d100/calculators/party/?name=Ada&score=40&name=Ben&score=40&name=Cy&score=40');
  await tab.threw(10, 20, 90);
  await tab.shows(ROLL, '2 of 3 passed');
});

test('a builder writes its sheet as it is typed', async ({ tab }) => {
  await tab.open('/d20/calculators/spell-card/');
  await tab.fill('main [name=name]', 'tickle');
  await tab.shows('.sheet header', 'tickle');
});

test('any dice are worked out in their worker', async ({ tab }) => {
  await tab.open('/dice/');
  await tab.fill('main [name=roll]', '4d6 drop lowest');
  await expect
    .poll(() => tab.run(() => document.querySelector('[data-result=mean]')?.getAttribute('value')))
    .toBe('15869/1296');
});

test('every calculator wakes with an answer', async ({ tab }) => {
  for (const game of ['d100', 'night-haunted', 'd20']) {
    await tab.open(`/${game}/calculators/`);
    const links = await tab.run(() =>
      [...document.querySelectorAll('main a')].map((link) => link.getAttribute('href')),
    );
    const pages = new Set(links.filter((link) => /calculators\/.+/.test(link)));
    expect(pages.size).toBeGreaterThan(5);
    for (const address of pages) {
      await tab.open(address);
      expect(await tab.count('[data-calculator][data-live] .answer'), address).toBe(1);
    }
  }
});

test('a saved party plays on the GM screen, which keeps its state and its log', async ({ tab }) => {
  await tab.open('/d20/party/');
  await tab.click('button', 'Try a sample party');
  await expect.poll(() => tab.count('.item > summary b')).toBe(4);
  await tab.open('/d20/screen/');
  await tab.enter('[data-character=Odile]');
  await tab.enter('.picks button', 'Charms');
  await tab.threw(3);
  await tab.shows(ROLL, 'Odile');
  await tab.open('/d20/');
  await tab.open('/d20/screen/');
  await tab.shows('[data-character=Odile]', 'Winded');
  await tab.shows('.roll-log li', 'Odile');
});
