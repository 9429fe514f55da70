import { element } from './element.ts';

const PREFIX = 'emblem-';

/** The emblem of the game that it stands in. It is a mask, since laying out an SVG for every hit slows each key. */
export function emblem(): HTMLElement {
  return element('span', { class: 'emblem' });
}

/** Gives each game its mask, from the sprite that every page has. */
export function emblemStyles(): string {
  const rules = [...document.querySelectorAll(`symbol[id^='${PREFIX}']`)].map((symbol) => {
    const svg = new XMLSerializer().serializeToString(symbol).replace(/(<\/?)symbol/g, '$1svg');
    const game = symbol.id.slice(PREFIX.length);
    return `.search [data-game='${game}'] { --emblem: url("data:image/svg+xml,${encodeURIComponent(svg)}") }`;
  });
  return rules.join('\n');
}
