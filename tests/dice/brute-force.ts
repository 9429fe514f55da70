import fc from 'fast-check';

/** Every total's weight. None of this shares code with the engine. */
export type Weights = Map<number, bigint>;

export interface Sample {
  readonly text: string;
  readonly weights: () => Weights;
}

const TESTS: Record<string, (a: number, b: number) => boolean> = {
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '<': (a, b) => a < b,
  '=': (a, b) => a === b,
};
const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b + 0,
  '/': (a, b) => Math.floor(a / b) + 0,
};

export const weightOf = (weights: Weights): bigint => [...weights.values()].reduce((sum, each) => sum + each, 0n);

function tally(entries: [number, bigint][]): Weights {
  const weights: Weights = new Map();
  for (const [total, weight] of entries) weights.set(total, (weights.get(total) ?? 0n) + weight);
  return weights;
}

export function pairs(a: Weights, b: Weights, join: (a: number, b: number) => number): Weights {
  return tally([...a].flatMap(([x, p]) => [...b].map(([y, q]): [number, bigint] => [join(x, y), p * q])));
}

/** Goes through every sorted hand of dice. */
function hands(die: Weights, count: number, score: (rising: number[]) => number): Weights {
  let all = new Map<string, bigint>([['[]', 1n]]);
  for (let thrown = 0; thrown < count; thrown++) {
    const next = new Map<string, bigint>();
    for (const [hand, ways] of all) {
      for (const [face, weight] of die) {
        const key = JSON.stringify([...JSON.parse(hand), face].sort((a, b) => a - b));
        next.set(key, (next.get(key) ?? 0n) + ways * weight);
      }
    }
    all = next;
  }
  return tally([...all].map(([hand, ways]) => [score(JSON.parse(hand)), ways]));
}

const relation = fc.constantFrom(...Object.keys(TESTS));
const faceTest = fc.record({ relation, value: fc.integer({ min: 0, max: 6 }) });

export const pool: fc.Arbitrary<Sample> = fc
  .record({
    count: fc.integer({ min: 1, max: 6 }),
    sides: fc.constantFrom<number | 'F'>(1, 2, 3, 4, 5, 6, 8, 'F'),
    reroll: fc.option(fc.tuple(fc.constantFrom('ro', 'rr'), faceTest), { freq: 2 }),
    explodes: fc.boolean(),
    ending: fc.constantFrom('', 'kh', 'kl', 'dh', 'dl', 'cs'),
    some: fc.nat(5),
    counted: faceTest,
  })
  .map(({ count: wanted, sides, reroll, explodes: asked, ending, some, counted }) => {
    const faces = sides === 'F' ? [-1, 0, 1] : Array.from({ length: sides }, (_, at) => at + 1);
    const top = Math.max(...faces);
    const again = (face: number) => Boolean(reroll && TESTS[reroll[1].relation](face, reroll[1].value));
    const standing = faces.filter((face) => reroll?.[0] !== 'rr' || !again(face));
    const explodes = asked && standing.length > 1 && standing.includes(top);
    const count = explodes ? Math.min(wanted, faces.length > 3 ? 3 : 4) : wanted;
    const number = (some % count) + (ending.startsWith('k') ? 1 : 0);
    const rerolled = reroll && standing.length > 0 ? reroll[0] + reroll[1].relation + reroll[1].value : '';
    const last = ending === 'cs' ? counted.relation + counted.value : ending && number;

    function weights(): Weights {
      const plain = tally((standing.length > 0 ? standing : faces).map((face) => [face, 1n]));
      const once = reroll?.[0] === 'ro' ? pairs(plain, plain, (a, b) => (again(a) ? b : a)) : plain;
      let die = once;
      for (let depth = 0; explodes && depth < 9; depth++) die = pairs(once, die, (a, b) => (a === top ? a + b : a));
      const cuts = { kh: [count - number], kl: [0, number], dh: [0, count - number], dl: [number] }[ending] ?? [];
      return hands(die, count, (rising) =>
        ending === 'cs'
          ? rising.filter((face) => TESTS[counted.relation](face, counted.value)).length
          : rising.slice(...cuts).reduce((sum, face) => sum + face, 0),
      );
    }
    return { text: `${count}d${sides}${rerolled}${explodes ? '!!' : ''}${ending}${last}`, weights };
  });

const constant = fc.integer({ min: -5, max: 300 }).map((n) => ({ text: `${n}`, weights: () => tally([[n, 1n]]) }));

/** Its weights throw if it can divide by 0. */
function joined(left: fc.Arbitrary<Sample>, right: fc.Arbitrary<Sample>): fc.Arbitrary<Sample> {
  return fc.tuple(left, fc.constantFrom('+', '+', '-', '-', '*', '/'), right).map(([a, operator, b]) => ({
    text: `(${a.text} ${operator} ${b.text})`,
    weights() {
      const [one, other] = [a.weights(), b.weights()];
      if (operator === '/' && other.has(0)) throw new Error('This divisor can be 0.');
      return pairs(one, other, OPERATORS[operator]);
    },
  }));
}

const operand = fc.oneof(pool, pool, constant);
export const expression = fc.oneof(joined(operand, operand), joined(joined(operand, operand), operand));
export const comparison = relation.map((text) => ({ text, holds: TESTS[text] }));
