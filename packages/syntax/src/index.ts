export { analyse, type SourceInput } from './analyse.ts';
export { DamagedSource, withTree } from './tree.ts';
