// What a reader has to ask for. A page fetches it then, and not before.
export { curve, sideBySide } from './odds/comparisons.ts';
export { chartTable, facesTable } from './report/equivalents.ts';
