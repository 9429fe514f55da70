function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0n ? -a : a;
}

/** A ratio in floating point. Past about 300 digits both parts would be Infinity, so their last digits go. */
export function approximately(numerator: bigint, denominator: bigint): number {
  const scale = (denominator >> 960n) + 1n;
  return Number(numerator / scale) / Number(denominator / scale);
}

/** An exact ratio of whole numbers, always in lowest terms. */
export class Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;

  /** `greatestDivisor` is for a caller that has a quicker way than Euclid's, which is slow on thousands of digits. */
  constructor(numerator: bigint | number, denominator: bigint | number = 1n, greatestDivisor = gcd) {
    const top = BigInt(numerator);
    const bottom = BigInt(denominator);
    if (bottom <= 0n) throw new RangeError(`A fraction needs a denominator above 0, not ${bottom}.`);
    const divisor = greatestDivisor(top, bottom);
    this.numerator = top / divisor;
    this.denominator = bottom / divisor;
  }

  plus(other: Fraction): Fraction {
    return new Fraction(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  minus(other: Fraction): Fraction {
    return this.plus(new Fraction(-other.numerator, other.denominator));
  }

  times(other: Fraction): Fraction {
    return new Fraction(this.numerator * other.numerator, this.denominator * other.denominator);
  }

  power(exponent: number): Fraction {
    return new Fraction(this.numerator ** BigInt(exponent), this.denominator ** BigInt(exponent));
  }

  /** The chance that it does not happen. */
  complement(): Fraction {
    return new Fraction(this.denominator - this.numerator, this.denominator);
  }

  atLeast(other: Fraction): boolean {
    return this.numerator * other.denominator >= other.numerator * this.denominator;
  }

  equals(other: Fraction): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  isZero(): boolean {
    return this.numerator === 0n;
  }

  /** An approximation, for drawing. */
  toNumber(): number {
    return approximately(this.numerator, this.denominator);
  }

  toString(): string {
    return `${this.numerator}/${this.denominator}`;
  }

  toJSON(): string {
    return this.toString();
  }
}

export const NEVER = new Fraction(0);
export const HALF = new Fraction(1, 2);
export const CERTAIN = new Fraction(1);

export function sum(fractions: readonly Fraction[]): Fraction {
  return fractions.reduce((total, next) => total.plus(next), NEVER);
}

export function product(fractions: readonly Fraction[]): Fraction {
  return new Fraction(
    fractions.reduce((top, next) => top * next.numerator, 1n),
    fractions.reduce((bottom, next) => bottom * next.denominator, 1n),
  );
}
