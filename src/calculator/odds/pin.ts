import { wholePercent } from '../../dice/format.ts';
import { NEVER, type Fraction } from '../../dice/fraction.ts';
import { checkInputs, inputsOf, type Calculator } from '../calculator.ts';
import type { Parsed } from '../inputs/entry.ts';
import type { Values } from '../inputs/fields.ts';
import { readLink } from '../inputs/link.ts';
import { headlineOf } from './outcomes.ts';

export function headlineChance(calculator: Calculator, values: Values): Fraction {
  const value = headlineOf(calculator.odds(values))?.value;
  return typeof value === 'object' ? value : NEVER;
}

/** The set-up that these values have pinned, if any. */
export function pinnedIn(calculator: Calculator, { pin }: Values): Parsed<Values> | undefined {
  if (typeof pin !== 'string' || !pin) return undefined;
  const { draft, hasValues } = readLink(inputsOf(calculator), pin);
  const { values, problems } = checkInputs(calculator, draft);
  const [problem] = hasValues ? Object.values(problems) : ['no field is named.'];
  return problem ? { problem: `In the pinned set-up, ${problem}` } : { value: values };
}

/** How the headline compares with the pinned set-up's. */
export function describeDifference(calculator: Calculator, pinned: Values, values: Values): string {
  const [then, now] = [headlineChance(calculator, pinned), headlineChance(calculator, values)];
  if (now.equals(then)) return `The same as the pinned ${wholePercent(then)}`;
  const better = now.atLeast(then);
  const points = wholePercent(better ? now.minus(then) : then.minus(now)).replace('%', '');
  return `${points} point${points === '1' ? '' : 's'} ${better ? 'above' : 'below'} the pinned ${wholePercent(then)}`;
}
