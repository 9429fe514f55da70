import type { RollPattern } from '../../calculator/inputs/roll-pattern.ts';

export default [
  { calculator: 'check', shape: 'd100 vs|under? <rating> <+difficulty>?', example: 'd100 42' },
  { calculator: 'check', shape: 'under <rating> <+difficulty>?' },
  { calculator: 'check', shape: '<=rating> <+difficulty>? d100' },
  { calculator: 'opposed', shape: 'opposed? <=aggressor> vs <=defender>', example: '42 vs 35' },
  { calculator: 'opposed', shape: 'opposed? d100 opposed? <aggressor> vs <defender>' },
] satisfies RollPattern[];
