import { expect, test } from 'vitest';
import { Fraction, product, sum } from '~/dice/fraction.ts';

const [half, third] = [new Fraction(1, 2), new Fraction(1, 3)];

test('a fraction is in lowest terms, with its sign on top', () => {
  expect([new Fraction(26, 36), new Fraction(0, 9), new Fraction(-2, 4)].join()).toBe('13/18,0/1,-1/2');
});

test('arithmetic is exact', () => {
  expect([half.plus(third), third.minus(half), half.times(third), third.complement()].join()).toBe('5/6,-1/6,1/6,2/3');
  expect([sum([third, third, third]), product([half, third]), sum([]), product([])].join()).toBe('1/1,1/6,0/1,1/1');
  expect(`${new Fraction(1, 10).power(30).complement()}`).toBe(`${'9'.repeat(30)}/1${'0'.repeat(30)}`);
});

test('comparison sees a difference that floating point would lose', () => {
  const justUnder = half.minus(half.power(80));
  expect([half.atLeast(half), half.atLeast(justUnder), justUnder.atLeast(half)]).toEqual([true, true, false]);
});

test('a denominator of 0 is refused', () => {
  expect(() => new Fraction(1, 0)).toThrow('denominator above 0');
});
