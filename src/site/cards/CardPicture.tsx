import type { JSX } from 'preact';
import { PAPER as PAPERS } from '../layout/manifest.ts';
import type { Card } from './cards.ts';

export const SIZE = { width: 1200, height: 630 };

const { light: PAPER, dark: NIGHT } = PAPERS;
// From the light theme.
const [INK, SOFT, LINE, GOLD] = ['#27211a', '#635845', '#ddd1b6', '#7a5210'];

const COLUMN = { display: 'flex', flexDirection: 'column' };
const CENTRED = { ...COLUMN, alignItems: 'center', justifyContent: 'center' };

function picture(emblem: string, colour: string): string {
  return `data:image/svg+xml;base64,${Buffer.from(emblem.replaceAll('currentColor', colour)).toString('base64')}`;
}

function titleSize({ length }: string): number {
  if (length <= 12) return 112;
  return length <= 32 ? 92 : 76;
}

/** A book's spine and title page. It is drawn by Satori at build time, so its styles never meet the CSP. */
export function CardPicture({ kicker, title, footer, games }: Card): JSX.Element {
  const accent = games.length === 1 ? games[0]?.accent.light : undefined;
  const side = Math.min(230, 400 / games.length);
  return (
    <div style={{ display: 'flex', ...SIZE, background: PAPER, color: INK }}>
      <div style={{ display: 'flex', width: 380, padding: 26, background: accent ?? NIGHT }}>
        <div style={{ ...CENTRED, flexGrow: 1, gap: 28, border: `2px solid ${PAPER}66` }}>
          {games.map(({ emblem, accent: { dark } }) => (
            <img src={picture(emblem, accent ? PAPER : dark)} width={side} height={side} />
          ))}
        </div>
      </div>
      <div style={{ ...COLUMN, width: 820, padding: '58px 64px 50px', justifyContent: 'space-between' }}>
        <div style={{ fontSize: 36, letterSpacing: 1, color: accent ?? GOLD }}>{kicker}</div>
        <div
          style={{
            display: 'block',
            fontSize: titleSize(title),
            lineHeight: 1.08,
            whiteSpace: 'pre-wrap',
            lineClamp: 4,
          }}
        >
          {title}
        </div>
        <div style={{ ...COLUMN, paddingTop: 22, borderTop: `2px solid ${LINE}` }}>
          <div style={{ fontSize: 40, color: accent ?? GOLD }}>Arithmancy</div>
          <div style={{ fontSize: 32, color: SOFT }}>{footer}</div>
        </div>
      </div>
    </div>
  );
}
