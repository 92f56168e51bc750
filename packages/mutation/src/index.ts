export { findMutants } from './mutants/find.ts';
export { diffOf, whatToCheck } from './mutants/describe.ts';
export type { Mutant, MutatedFile, Result } from './mutants/mutant.ts';
export { planMutants, type Selection, type Shard } from './mutants/plan.ts';
export { isInside, PrivateCopy, type Original } from './private/copy.ts';
export { lastWords, runCommand } from './private/process.ts';
export { withScratch, type Scratch } from './private/scratch.ts';
export { placeOf, type MutatedProject } from './trial/place.ts';
export { tryMutants, type Trial } from './trial/try-mutants.ts';
