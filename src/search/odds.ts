import { checkInputs, forecastOf, type Calculator } from '../calculator/calculator.ts';
import { readTableRulings } from '../calculator/inputs/table-rulings.ts';
import { sayQuantity } from '../calculator/odds/outcomes.ts';
import type { RollQuery } from './rolls.ts';

export interface QuickOdds {
  /** The calculator's query for just these odds. */
  readonly query: string;
  readonly line: { answer: string; figure: string; detail: string } | { problem: string };
}

/** The line that the calculator itself would lead with under the table's rulings, or its message for a bad value. */
export function oddsOf(
  calculator: Calculator,
  { entries }: Pick<RollQuery, 'entries'>,
  storedRulings: string = '',
): QuickOdds {
  const table = readTableRulings(calculator.rulings, storedRulings).draft;
  const query = `${new URLSearchParams({ ...entries, ...table } as Record<string, string>)}`;
  const { values, problems } = checkInputs(calculator, { ...table, ...entries });
  const [problem] = Object.values(problems);
  if (problem) return { query, line: { problem } };
  const { report, figure } = forecastOf(calculator, values);
  const detail = Object.keys(table).length > 0 ? `With your table’s rulings: ${report.detail}` : report.detail;
  return { query, line: { answer: report.answer, figure: sayQuantity(figure), detail } };
}
