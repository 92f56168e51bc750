export { findMutants } from './mutants/find.ts';
export { diffOf, whatToCheck } from './mutants/describe.ts';
export type { MutatedFile, Result } from './mutants/mutant.ts';
export { planMutants, type Selection } from './mutants/plan.ts';
export { isInside, PrivateCopy, type Original } from './private/copy.ts';
export { lastWords, runCommand, type Place } from './private/process.ts';
export { withScratch, type Scratch } from './private/scratch.ts';
export { placeOf, type MutatedProject } from './trial/place.ts';
export { tryMutants } from './trial/try-mutants.ts';
