import { loading, loadingLive } from '../browser/loading.mjs';
import { comparison, kB, ms, verdict, withinBare } from '../report.mjs';
import { medians } from '../samples.mjs';
import { CALCULATOR_PAGE, OURS, RULE_PAGE } from '../sites.mjs';

/** Whether a font that has to be fetched would hide its text meanwhile. */
function fontsBlock({ page }) {
  return page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes('url('))
      .some(({ style }) => !['swap', 'optional'].includes(style.getPropertyValue('font-display'))),
  );
}

export async function pages({ sites, visit, runs, barePaint }) {
  const bare = await barePaint();
  const rule = await medians(sites, runs, (site) =>
    visit(site, RULE_PAGE, {}, async (visited) => ({
      ...(await loading(visited)),
      blocking: Number(await fontsBlock(visited)),
    })),
  );
  const tool = await medians(sites, runs, (site) =>
    visit(
      site,
      CALCULATOR_PAGE,
      { early: site.id === OURS.id ? undefined : () => bench.pressUntilLive() },
      loadingLive,
    ),
  );
  const line = (measure, figures, key, unit, target, doubled = Boolean(target)) => {
    return { measure, values: figures.map((each) => each[key]), unit, target, doubled };
  };
  const lines = [
    line('Rule page, bytes until idle', rule, 'bytes', kB, { limit: 25_000 }),
    line('Calculator page, bytes until idle', tool, 'bytes', kB, { limit: 40_000 }),
    line('Largest paint, rule page', rule, 'paint', ms, withinBare(1.25, bare)),
    line('Largest paint, calculator page', tool, 'paint', ms, withinBare(1.25, bare)),
    line('Calculator responds', tool, 'firstLive', ms, withinBare(2.3, bare)),
    line('Fonts', rule, 'fonts', kB, { limit: 45_000 }, false),
    line('Rule page, bytes prefetched', rule, 'prefetched', kB),
    line('Calculator page, bytes prefetched', tool, 'prefetched', kB),
  ];
  return [
    '### Loading a page',
    comparison(sites, lines),
    `The bare page paints in ${ms(bare)}. Our fonts never block text: ${verdict(!rule[0].blocking)}.`,
  ];
}
