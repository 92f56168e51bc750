export { ceilingText } from './ceiling.ts';
export { json, percent, printable } from './text.ts';
