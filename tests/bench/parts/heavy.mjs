import { pagesOf } from '../addresses.mjs';
import { loadingLive } from '../browser/loading.mjs';
import { kB, ms, table, times } from '../report.mjs';
import { highest, medians } from '../samples.mjs';

export async function heavy({ sites: [ours], games, visit, runs, barePaint }) {
  const all = await pagesOf(ours, games);
  const chapters = all.filter(({ kind }) => kind === 'chapter').map((page) => ({ ...page, held: page.tools.length }));
  const chosen = [
    ...highest(highest(chapters, 'size'), 'held').slice(0, 2),
    ...all.filter(({ kind }) => kind === 'screen'),
  ];
  const figures = await medians(chosen, runs, ({ path }) => visit(ours, path, {}, loadingLive));
  const bare = await barePaint();
  const timed = (time) => `${ms(time)} (${times(time / bare)} bare)`;
  const rows = figures.map(({ bytes, paint, firstLive, lastLive }, at) => {
    const { path, tools } = chosen[at];
    return [`\`${path}\``, tools.length, kB(bytes), timed(paint), timed(firstLive), timed(lastLive)];
  });
  return [
    '### Chapters and GM screens',
    table(['Page', 'Calculators', 'Bytes', 'Largest paint', 'First responds', 'Last responds'], rows),
  ];
}
