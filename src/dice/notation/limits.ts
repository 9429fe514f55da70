export const MOST_CHARACTERS = 200;
export const MOST_DICE = 500;
export const MOST_SIDES = 10_000;
/** For every number in a roll, and every total on the way to its own. */
export const LARGEST_NUMBER = 1_000_000_000;
/** A step is about one addition of two small weights. */
export const MOST_STEPS = 50_000_000;
/** For the weights of any one distribution. */
export const MOST_MEGABYTES = 64;

/** "10,000". Intl would take longer to load than most rolls take to work out. */
export function withCommas(number: number): string {
  return `${number}`.replace(/\B(?=(\d{3})+$)/g, ',');
}
