import { href } from '../../ui/addresses.ts';
import { TAGLINE } from './wording.ts';

export const ICON_SIZES = [192, 512];

/** The themes' `--paper`, for the browser's own frame. */
export const PAPER = { light: '#faf5e9', dark: '#121a2c' };

export const MANIFEST = {
  name: 'Arithmancy',
  description: TAGLINE,
  lang: 'en-GB',
  id: href(''),
  start_url: href(''),
  scope: href(''),
  display: 'standalone',
  theme_color: PAPER.dark,
  background_color: PAPER.dark,
  icons: ICON_SIZES.map((size) => ({ src: href(`icons/${size}.png`), sizes: `${size}x${size}`, type: 'image/png' })),
};
