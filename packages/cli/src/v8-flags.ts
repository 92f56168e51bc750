// V8 optimises for programs that run for long, and a run here is often over before that pays.
// Bytecode is refused under any but the default flags, so these are set once the program is loaded.
import { setFlagsFromString } from 'node:v8';

/** Too little to pay for optimising a grammar, or for a thread. */
const LITTLE_SOURCE = 200_000;

/** More source gets the defaults, under which its threads can load. */
export function tuneForParsing(bytes: number): void {
  const prefix = bytes < LITTLE_SOURCE ? '--no-' : '--';
  const flags = ['wasm-tier-up', 'wasm-dynamic-tiering', 'turbo-inlining'];
  setFlagsFromString(flags.map((flag) => prefix + flag).join(' '));
}

/** Each thread's code is optimised anew, on the cores that parse, and inlining is most of that. */
export function tuneForThreads(): void {
  setFlagsFromString('--no-turbo-inlining');
}
