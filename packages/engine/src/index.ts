export { serveBatch } from './facts/worker.ts';
export type { LeftOut } from './files/classify.ts';
export { decodeSource, errorCode, readText, shownPath, writeAtomically } from './files/io.ts';
export { findUp } from './files/tree.ts';
export { updateFile } from './files/update.ts';
export type { Host } from './host.ts';
export * from './score-language.ts';
export * from './thresholds-file.ts';
