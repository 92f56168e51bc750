export { ceilingText } from './ceiling.ts';
export { explainTable } from './terminal/explain.ts';
export { checkTable, diffTable } from './terminal/gate.ts';
export { projectLine, scanTable } from './terminal/scan.ts';
export { paintFor, paragraphs, table, type Paint } from './terminal/table.ts';
export { json, percent, place, plural, printable } from './text.ts';
export { hatchesTable } from './terminal/hatches.ts';
