import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import satori from 'satori';
import { CardPicture, SIZE } from './CardPicture.tsx';
import type { Card } from './cards.ts';

const FACE = createRequire(import.meta.url).resolve('@fontsource/alegreya/files/alegreya-latin-700-normal.woff');
const fonts = [{ name: 'Alegreya', data: await readFile(FACE) }];

/** No system font is loaded, so that every machine draws the same picture. */
export function png(svg: string, width: number): Response {
  const picture = new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'width', value: width } });
  return new Response(new Uint8Array(picture.render().asPng()), { headers: { 'Content-Type': 'image/png' } });
}

/** Satori breaks the lines and turns the letters into outlines. */
export async function drawCard(card: Card): Promise<Response> {
  return png(await satori(CardPicture(card), { ...SIZE, fonts }), SIZE.width);
}
