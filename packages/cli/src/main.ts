import { errorCode, serveBatch } from '@gauntlet/engine';
import { adapters } from './adapters.ts';
import { kit } from './kit.ts';
import { processTerminal } from './terminal.ts';
import { run, type Program } from './run.ts';
import { tuneForParsing, tuneForThreads } from './v8-flags.ts';

/** The only code that touches the process: its arguments, its streams and its exit code. */
export async function main(program: Program): Promise<void> {
  const streams = [process.stdout, process.stderr];
  // A reader that has seen enough, such as `head`, is no failure.
  for (const stream of streams) {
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
  const code = await run(
    { ...program, workerScript, beforeParsing: tuneForParsing },
    process.argv.slice(2),
    processTerminal(),
  );
  // Once the result is out, nothing that threads or the compiler are still doing matters.
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write('', flushed))));
  process.exit(code);
}

/** What each worker thread runs. */
export function serve(): Promise<void> {
  tuneForThreads();
  return serveBatch(adapters, kit);
}
