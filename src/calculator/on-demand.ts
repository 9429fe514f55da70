// What a reader has to ask for. A page fetches it then, and not before.
export { curve, sideBySide } from './comparisons.ts';
export { chartTable, facesTable } from './equivalents.ts';
