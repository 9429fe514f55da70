import { createContext } from 'preact';
import type { Seated } from '../../calculator/rolls/play.ts';

/** What the GM screen lets the party's row do. A calculator anywhere else has none of it. */
export interface OnScreen {
  /** Turns to another calculator, and seats a character there. */
  readonly open: (calculator: string, arriving?: Seated) => void;
  readonly arriving?: Seated;
}

export const ScreenContext = createContext<OnScreen | undefined>(undefined);
