/** Whole numbers from `low` to `high`, both included. */
export function range(low: number, high: number, step: number = 1): number[] {
  const numbers: number[] = [];
  for (let next = low; next <= high; next += step) numbers.push(next);
  return numbers;
}
