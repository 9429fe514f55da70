import { asker, type Asker } from '../any-dice/ask.ts';
import { anyDice } from '../any-dice/calculator.ts';
import { oddsOf, type QuickOdds } from './odds.ts';
import type { PlainRoll } from './rolls.ts';

/** A worker drops its question for the next, so each reading of a query has its own. */
const askers: Asker<'survey'>[] = [];

/** What /dice/ would lead with. It rejects if the worker fails, or if a later roll takes this one's place. */
export async function plainOdds({ roll, note }: PlainRoll, reading: number): Promise<QuickOdds> {
  const survey = await (askers[reading] ??= asker('survey')).ask(roll);
  if (!survey) throw new Error('The worker gave no odds.');
  const { query, line } = oddsOf(
    anyDice(() => survey),
    { entries: { roll } },
  );
  const { offers = [], hint } = survey.lines[0] ?? {};
  const offered = offers.join(' or ');
  if ('problem' in line) return { query, line: { problem: line.problem + (offered && ` Try ${offered}`) } };
  return { query, line: { ...line, detail: note ?? (hint ? `${hint} ${offered}` : line.detail) } };
}
