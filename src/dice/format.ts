import type { Fraction } from './fraction.ts';

/** At most two decimals, and never 100% or 0% unless that is the truth. */
export function percent({ numerator, denominator }: Fraction): string {
  const scaled = numerator * 10_000n;
  if (numerator > 0n && scaled < denominator) return '<0.01%';
  if (numerator < denominator && scaled > denominator * 9_999n) return '>99.99%';
  return `${Number((scaled * 2n + denominator) / (denominator * 2n)) / 100}%`;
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
