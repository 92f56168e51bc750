import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

export const PROGRAM = 'program.js';
/** Bytecode suits only the Node that made it. Any other compiles the source as usual. */
export const BYTECODE = `program-${process.version}-${process.platform}-${process.arch}.bytecode`;

export function compile(folder: string): Script {
  const [filename, bytecode] = [join(folder, PROGRAM), join(folder, BYTECODE)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
}

/** Loads the bundle from its bytecode, because compiling it would take longer than a small run. */
export function launch(folder: string, require: NodeJS.Require): unknown {
  const define = compile(folder).runInThisContext() as (...scope: unknown[]) => unknown;
  return define(require, join(folder, PROGRAM), folder);
}
