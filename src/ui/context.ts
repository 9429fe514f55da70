import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Calculator } from '../calculator/calculator.ts';
import type { Values } from '../calculator/inputs/fields.ts';
import type { Results } from '../calculator/report/report.ts';

/** What every part of a calculator on the page may need. */
export interface Session {
  readonly game: string;
  readonly calculator: Calculator;
  /** Starts the ids of its controls, which must differ from those of other calculators on the page. */
  readonly prefix: string;
  readonly values: Values;
  /** Empty while a value is bad. */
  readonly results: Results;
  /** The result that the answer already carries, if any. */
  readonly headline?: string;
  readonly fractions: boolean;
  readonly set: (values: Values) => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}
