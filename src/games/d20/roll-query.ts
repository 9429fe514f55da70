import type { RollPattern } from '../../calculator/inputs/roll-pattern.ts';

const fixed = { modifier: '0' };

export default [
  { calculator: 'spell', shape: 'd20? <modifier> vs? dc <dc>', example: '+7 dc 15' },
  { calculator: 'spell', shape: 'd20? <+modifier> vs <=dc>' },
  { calculator: 'spell', shape: 'd20 vs|dc dc? <=dc>', fixed },
  { calculator: 'spell', shape: 'd20? dc <dc> <+modifier>' },
  { calculator: 'opposed', shape: 'opposed? d20? <+first> vs d20? <+second>' },
] satisfies RollPattern[];
