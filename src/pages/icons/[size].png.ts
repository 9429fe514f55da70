import { readFile } from 'node:fs/promises';
import type { APIRoute, GetStaticPaths } from 'astro';
import { png } from '../../site/cards/draw.ts';
import { ICON_SIZES } from '../../site/layout/manifest.ts';

export const getStaticPaths: GetStaticPaths = () => ICON_SIZES.map((size) => ({ params: { size: `${size}` } }));

export const GET: APIRoute = async ({ params }) => png(await readFile('public/icon.svg', 'utf8'), Number(params.size));
