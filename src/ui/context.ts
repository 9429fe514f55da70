import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Calculator, Forecast } from '../calculator/calculator.ts';
import type { Values } from '../calculator/inputs/fields.ts';
import type { Action } from '../calculator/report/report.ts';
import type { Move, Play } from '../calculator/rolls/play.ts';

/** What every part of a calculator on the page may need. */
export interface InUse {
  readonly game: string;
  readonly name: string;
  /** The game's short name, which starts a line for chat. */
  readonly label: string;
  readonly calculator: Calculator;
  /** False on the server, which leaves out the folded controls that only a script could work. */
  readonly live: boolean;
  readonly play: Play;
  /** A bad value has its default here. */
  readonly values: Values;
  /** Absent while a value is bad. */
  readonly forecast?: Forecast;
  /** How the answer compares with the pinned set-up's, if there is one. */
  readonly difference?: string;
  /** Whether to show two decimals and fractions. */
  readonly exact: boolean;
  readonly dispatch: (move: Move) => void;
  readonly act: (action: Pick<Action, 'done' | 'set'>) => void;
}

export const CalculatorContext = createContext<InUse | undefined>(undefined);

export function useCalculator(): InUse {
  return useContext(CalculatorContext) as InUse;
}
