import { errorCode, serveBatch } from '@gauntlet/engine';
import { adapters } from './adapters.ts';
import { kit } from './kit.ts';
import { processTerminal } from './terminal.ts';
import { run, type Program } from './run.ts';

/** The only code that touches the process: its arguments, its streams and its exit code. */
export async function main(program: Program): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (errorCode(error) !== 'EPIPE') process.exit(2);
    });
  }
  // Node's own exit code for a crash is 1, which would read as a verdict.
  process.on('uncaughtException', (error) => {
    process.stderr.write(`${program.command}: internal error: ${error.message}\n`);
    process.exit(2);
  });
  const workerScript = new URL('worker.js', import.meta.url);
  process.exitCode = await run(
    { ...program, workerScript },
    process.argv.slice(2),
    processTerminal(),
  );
}

/** What each worker thread runs. */
export function serve(): Promise<void> {
  return serveBatch(adapters, kit);
}
