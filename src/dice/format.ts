import type { Fraction } from './fraction.ts';

/** As a percentage, rounded half up to so many decimals. */
function rounded({ numerator, denominator }: Fraction, decimals: number): number {
  const scale = 10 ** decimals;
  return Number((numerator * BigInt(200 * scale) + denominator) / (denominator * 2n)) / scale;
}

/** At most two decimals, and never 100% or 0% unless that is the truth. */
export function percent(chance: Fraction): string {
  const { numerator, denominator } = chance;
  const scaled = numerator * 10_000n;
  if (numerator > 0n && scaled < denominator) return '<0.01%';
  if (numerator < denominator && scaled > denominator * 9_999n) return '>99.99%';
  return `${rounded(chance, 2)}%`;
}

/** A whole percentage, with decimals only where it would otherwise pass for 0% or 100%. */
export function wholePercent(chance: Fraction): string {
  const honest = [0, 1].map((decimals) => rounded(chance, decimals)).find((value) => value > 0 && value < 100);
  return honest === undefined ? percent(chance) : `${honest}%`;
}

/** A number with a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** A modifier: +2, +0, −4. */
export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${value}`;
}

/** The next term of a sum: "+ 2", "− 4". */
export function added(value: number): string {
  return signed(value).replace(/^./, '$& ');
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

/** "2–4", or "2" where the ends meet. */
export function span(low: number | string, high: number | string): string {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "critical-failure" as "Critical failure". */
export function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}
