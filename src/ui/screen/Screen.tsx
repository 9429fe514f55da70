import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Calculator } from '../../calculator/calculator.ts';
import type { Seated } from '../../calculator/rolls/play.ts';
import { CalculatorView } from '../CalculatorView.tsx';
import { carryOn, recallOpen, rememberOpen, rememberPlay } from '../device/screen.ts';
import { LatestRoll } from './LatestRoll.tsx';
import { ScreenContext } from './screen-context.ts';

const declared = import.meta.glob<Calculator>('/src/games/*/calculators/*.ts', { import: 'default' });

export interface ScreenProps {
  readonly game: string;
  /** The game's short name. */
  readonly label: string;
  /** Each calculator's title, by its name. The first is the game's main one. */
  readonly titles: Readonly<Record<string, string>>;
}

/** Any of a game's calculators, in one place. */
export function Screen({ game, label, titles, main }: ScreenProps & { main: Calculator }): JSX.Element {
  const [first = ''] = Object.keys(titles);
  const [{ name, arriving }, turn] = useState<{ name: string; arriving?: Seated }>({ name: first });
  const [loaded, setLoaded] = useState<Record<string, Calculator | 'failed' | undefined>>({ [first]: main });
  const [live, setLive] = useState(false);

  function load(wanted: string): void {
    const keep = (calculator: Calculator | 'failed'): void => setLoaded((all) => ({ ...all, [wanted]: calculator }));
    if (!loaded[wanted]) declared[`/src/games/${game}/calculators/${wanted}.ts`]?.().then(keep, () => keep('failed'));
  }
  function open(wanted: string, seated?: Seated): void {
    rememberOpen(game, wanted);
    turn({ name: wanted, arriving: seated });
  }
  useLayoutEffect(() => {
    const last = recallOpen(game);
    if (Object.hasOwn(titles, last)) open(last);
    setLive(true);
  }, []);
  useLayoutEffect(() => {
    load(name);
    carryOn(name);
  }, [name]);

  const calculator = loaded[name];
  return (
    <ScreenContext.Provider value={{ open, arriving }}>
      <select
        class="scripted"
        aria-label="Calculator"
        disabled={!live}
        value={name}
        onFocus={() => Object.keys(titles).forEach(load)}
        onChange={({ currentTarget }) => open(currentTarget.value)}
      >
        {Object.entries(titles).map(([value, title]) => (
          <option value={value}>{title}</option>
        ))}
      </select>
      {typeof calculator === 'object' ? (
        <CalculatorView
          key={name}
          {...{ game, name, label, calculator }}
          own={false}
          onPlay={(play, move) => rememberPlay(name, play, move)}
        >
          <LatestRoll />
        </CalculatorView>
      ) : (
        <p class="notice" role="status" data-loading>
          {calculator ? 'This calculator has not loaded. Check your connection, then reload.' : 'Loading…'}
        </p>
      )}
    </ScreenContext.Provider>
  );
}
