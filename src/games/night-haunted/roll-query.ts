import type { RollPattern } from '../../calculator/inputs/roll-pattern.ts';

const fixed = { stat: '0' };
const danger = '<danger:safe|dangerous|deadly>?';

export default [
  { calculator: 'roll', shape: `2d6 <+modifier>? vs|tn|dc tn|dc? <target> ${danger}`, fixed, example: '2d6+3 vs 9' },
  { calculator: 'roll', shape: `2d6 <+stat> <+skill> vs|tn|dc tn|dc? <target> ${danger}` },
  { calculator: 'roll', shape: `2d6 <+modifier> ${danger}`, fixed },
  { calculator: 'roll', shape: `<+modifier> vs? tn <target> ${danger}`, fixed },
] satisfies RollPattern[];
