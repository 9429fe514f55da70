import { Fraction } from './fraction.ts';

/** A fraction that is written without its "/1" where it is a whole number, as a mean often is. */
export class Ratio extends Fraction {
  override toString(): string {
    return super.toString().replace(/\/1$/, '');
  }
}
