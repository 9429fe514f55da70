import { loading } from './browser/loading.mjs';
import { startBrowser } from './browser/visit.mjs';
import { buildOurs } from './build/ours.mjs';
import { buildBare, buildPeer } from './build/peers.mjs';
import { gamesOf } from './build/rules.mjs';
import { announce } from './build/work.mjs';
import { conditions } from './conditions.mjs';
import { readOptions } from './options.mjs';
import { dice } from './parts/dice.mjs';
import { heavy } from './parts/heavy.mjs';
import { input } from './parts/input.mjs';
import { odds } from './parts/odds.mjs';
import { pages } from './parts/pages.mjs';
import { party } from './parts/party.mjs';
import { scale } from './parts/scale.mjs';
import { search } from './parts/search.mjs';
import { shift } from './parts/shift.mjs';
import { waits } from './parts/waits.mjs';
import { medians } from './samples.mjs';
import { OURS, PEERS } from './sites.mjs';

const PARTS = { pages, search, waits, heavy, shift, input, party, odds, dice, scale };
const SIDE_BY_SIDE = ['pages', 'search', 'waits'];

const options = readOptions(Object.keys(PARTS));
const sites = [{ ...OURS, ...(await buildOurs(OURS.id, options)) }];
const games = await gamesOf(sites[0]);
if (!options.ours && options.parts.some((part) => SIDE_BY_SIDE.includes(part))) {
  for (const peer of PEERS) sites.push(await buildPeer(peer, games));
}

const { visit, version, close } = await startBrowser(options);
let bare;
async function barePaint() {
  bare ??= await medians([await buildBare()], options.runs, (site) => visit(site, '/', {}, loading));
  return bare[0].paint;
}

console.log(`${await conditions({ ...options, sites, browserVersion: version })}\n`);
for (const part of options.parts) {
  announce(`Measuring ${part}`);
  try {
    const blocks = await PARTS[part]({ ...options, sites, games, visit, barePaint });
    console.log(`${blocks.join('\n\n')}\n`);
  } catch (error) {
    // The other parts are still worth having.
    console.error(`Could not measure ${part}:`, error);
    process.exitCode = 1;
  }
}
await close();
announce('Done');
