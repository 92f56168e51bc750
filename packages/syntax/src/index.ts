export { analyse } from './analyse.ts';
export { withTree } from './tree.ts';
export { runPass, visiting } from './pass.ts';
export { machineMade } from './machine-made.ts';
