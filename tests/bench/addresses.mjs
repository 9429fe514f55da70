import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { filesIn } from './build/work.mjs';

const party = (low, step) =>
  Array.from({ length: 12 }, (_, at) => `name=Pupil+${at + 1}&score=${low + at * step}`).join('&') + '&aim=everyone';

/** The links that give each calculator the most to work out and draw. One that is not here has no heavier set-up. */
const HEAVIEST = {
  'd100/check': 'rating=95&difficulty=-10&helpers=2',
  'd100/opposed': 'aggressor=95&defender=90',
  'd100/extended': 'score=70&need=60&rolls=30',
  'd100/character': 'method=roll&name=Imogen&body=20',
  'd100/party': party(12, 7),
  'night-haunted/divination': 'wisdom=3&rank=3&medium=crystal&danger=deadly&subject=dark-lord',
  'night-haunted/unforgivable': 'curse=imperio&shadow=3&holds=10&hogwarts=1',
  'night-haunted/star-chart': 'wisdom=6&rank=3&chart=7+9+4+11+6+8+5+10+3',
  'night-haunted/party': party(-4, 1),
  'd20/spell': 'modifier=12&dc=20&critical=5&wand=borrowed&silent=1&similarity=2&fatigue=winded',
  'd20/fatigue': 'casts=50&dc=20&critical=5',
  'd20/recovery': 'fatigue=exhausted',
  'd20/duel': 'first-critical=5&second-critical=5',
  'd20/spell-card': `name=Lumos&critical=5&description=${'A+light.+'.repeat(110)}`,
  'd20/party': `${party(-8, 3)}&critical=5`,
};

const KINDS = [
  ['calculator', /^\/[^/]+\/calculators\/[^/]+\/$/],
  ['rule', /^\/[^/]+\/rules\//],
  ['calculator list', /^\/[^/]+\/calculators\/$/],
  ['rulings', /^\/[^/]+\/rulings\/$/],
  ['screen', /^\/[^/]+\/screen\/$/],
  ['book', /^\/[^/]+\/book\/$/],
  ['chapter', /^\/[^/]+\/[^/]+\/$/],
];

/** Every page of our built site, with its kind, size and number of calculators. A one-off page is its own kind. */
export async function pagesOf({ dist }, games) {
  const files = (await filesIn(dist)).filter((file) => file.endsWith('.html'));
  return Promise.all(
    files.map(async (file) => {
      const html = await readFile(join(dist, file), 'utf8');
      const path = `/${file.replaceAll(sep, '/').replace(/index\.html$/, '')}`;
      const tools = Array.from(html.matchAll(/<[^>]* data-calculator="([^"]+)"/g), ([, id]) => id);
      const game = games.some(({ id }) => path === `/${id}/`) && 'game';
      const kind = KINDS.find(([, pattern]) => pattern.test(path))?.[0] ?? (game || path);
      const query = kind === 'calculator' && HEAVIEST[tools[0]];
      return { path, kind, tools, size: html.length, heaviest: query ? `${path}?${query}` : path };
    }),
  );
}
