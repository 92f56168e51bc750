export { adapters } from './adapters.ts';
export { isPositional, type Command } from './command.ts';
export { commands } from './commands/index.ts';
export { scorer } from './commands/scorer.ts';
