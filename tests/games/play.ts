import { forecastOf, valuesIn, type Calculator } from '~/calculator/calculator.ts';
import { mapValues, type Values } from '~/calculator/inputs/fields.ts';
import { byKey } from '~/calculator/odds/outcomes.ts';
import { advance, makeRoll, type RollRecord } from '~/calculator/rolls/roll.ts';
import { showing } from '~/dice/showing.ts';
import { calculators } from '../calculators.ts';

function shown(calculator: Calculator, values: Values) {
  const { odds, report, figure, standing } = forecastOf(calculator, values);
  return {
    values,
    /** Each result as its `data` element would hold it. */
    odds: mapValues(byKey(odds), String),
    report,
    /** The pictures, and all that is folded. */
    blocks: [...report.pictures, ...(report.more?.() ?? [])],
    headline: `${report.answer}: ${figure}`,
    status: standing?.text,
    over: standing?.over,
  };
}

/** A calculator as a link such as "d20/spell?dc=20" opens it. */
export function open(link: string) {
  const [id = '', query = ''] = link.split('?');
  const calculator = calculators[id] as Calculator;
  const values = valuesIn(calculator, query);
  return {
    calculator,
    ...shown(calculator, values),
    roll: (...totals: number[]) => makeRoll(calculator, values, showing(...totals)),
    /** Plays one roll after another, and says how the last went and what is then shown. */
    series(...rolls: number[][]) {
      let now = values;
      let last: RollRecord | undefined;
      for (const totals of rolls) now = advance(now, (last = makeRoll(calculator, now, showing(...totals))));
      return { last, ...shown(calculator, now) };
    },
  };
}
