import { headlineOf, inputsOf, resultText, type Calculator } from '../calculator/calculator.ts';
import { checkDraft } from '../calculator/inputs/draft.ts';
import type { RollQuery } from './rolls.ts';

export type Odds = { answer: string; figure: string; detail: string } | { problem: string };

/** The line that the calculator itself would lead with, or its message for a bad value. */
export function oddsOf(calculator: Calculator, { entries }: RollQuery): Odds {
  const { values, problems } = checkDraft(inputsOf(calculator), entries);
  const [problem] = Object.values(problems);
  if (problem) return { problem };
  const results = calculator.odds(values);
  const { answer, detail, figure } = calculator.report(values, results);
  return { answer, detail, figure: resultText(figure ?? results[headlineOf(calculator, values, results)] ?? 0) };
}
