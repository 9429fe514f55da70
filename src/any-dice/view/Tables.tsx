import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Table } from '../../calculator/report/table.ts';
import { useCalculator } from '../../ui/context.ts';
import { TablePanel } from '../../ui/results/TablePanel.tsx';
import { asker } from '../ask.ts';
import { NAMES } from '../survey.ts';
import type { TotalsPage } from '../work/totals-table.ts';
import { useSurvey } from './context.ts';

const [shown, downloads] = [asker('totalsTable'), asker('totalsTable')];

function withoutFractions(table: Table): Table {
  const rows = table.rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : { ...cell, note: '' })));
  return { ...table, rows };
}

export function Comparison(): JSX.Element {
  const { exact } = useCalculator();
  const { comparison = [] } = useSurvey().survey.findings ?? {};
  return (
    <>
      {comparison.map((table) => (
        <TablePanel table={exact ? table : withoutFractions(table)} />
      ))}
    </>
  );
}

async function wholeTable(roll: string): Promise<Table> {
  const answer = await downloads.ask({ roll, page: 'all' });
  if (!answer) throw new Error('The worker gave no table.');
  return answer.table;
}

function TotalsOf({ roll }: { roll: string }): JSX.Element {
  const { exact } = useCalculator();
  const [wanted, turnTo] = useState<number>();
  const [answer, setAnswer] = useState<TotalsPage | string>('Working out the table…');
  useEffect(() => {
    let current = true;
    void shown.ask({ roll, page: wanted, exact }).then((given) => {
      if (current) setAnswer(given ?? 'The table could not be loaded. Reload the page and try again.');
    });
    return () => void (current = false);
  }, [wanted, exact]);
  if (typeof answer === 'string') return <p>{answer}</p>;
  const { table, page, pages } = answer;
  return (
    <>
      {pages > 1 && (
        <div class="actions">
          <button type="button" data-repeats disabled={page === 0} onClick={() => turnTo(page - 1)}>
            Lower totals
          </button>
          <button type="button" data-repeats disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            Higher totals
          </button>
          <small role="status">{`${page + 1} of ${pages}`}</small>
        </div>
      )}
      <TablePanel table={table} whole={() => wholeTable(roll)} />
    </>
  );
}

export function Totals(): JSX.Element {
  const { survey } = useSurvey();
  const [chosen, choose] = useState(0);
  const rolls = survey.findings ? survey.lines.map(({ text }) => text) : [];
  const at = rolls[chosen] ? chosen : rolls.findIndex(Boolean);
  const roll = rolls[at];
  return (
    <div class="found totals">
      {survey.findings?.comparison && (
        <div class="actions" role="group" aria-label="The roll in the table">
          {rolls.map(
            (text, each) =>
              text && (
                <button type="button" aria-pressed={each === at} onClick={() => choose(each)}>
                  {NAMES[each]}
                </button>
              ),
          )}
        </div>
      )}
      {roll && <TotalsOf key={roll} roll={roll} />}
    </div>
  );
}
