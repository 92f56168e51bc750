import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { ANSWER_MARK, type Environment } from '@gauntlet/core';

export interface Place {
  readonly folder: string;
  readonly env: Environment;
}

export interface Limits {
  /** Ends the command, and makes the run throw its reason. */
  readonly signal: AbortSignal;
  readonly timeoutMs?: number;
}

export interface Run {
  readonly outcome: 'passed' | 'failed' | 'timeout';
  readonly output: string;
  readonly ms: number;
}

/** A mutant may print without end. */
const OUTPUT_KEPT = 200_000;
const LINES_SHOWN = 20;
/** A process that has left the group may hold the output open. */
const LAST_OUTPUT_MS = 500;

/** The group holds a watcher of descriptor 3, which ends it if this process dies first. */
const WATCHED =
  '{ read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & exec /bin/sh -c "$1" 2>&1 3<&-';

const ANSWER = new RegExp(`^${ANSWER_MARK} (\\d+)\\n`, 'm');

/** A shell command in a process group of its own, which ends as a whole. */
export class ProcessGroup {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exit: Promise<number>;
  readonly #closed: Promise<unknown>;
  #output = '';
  #hasEnded = false;

  constructor(command: string, { folder, env }: Place) {
    const child = spawn('/bin/sh', ['-c', WATCHED, 'sh', command], {
      cwd: folder,
      env,
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.#exit = new Promise((resolve, reject) => {
      child.on('error', reject).on('exit', (code) => {
        resolve(code ?? 1);
      });
    });
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    // A command that has stopped reading is reported through its exit code.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output = (this.#output + text).slice(-OUTPUT_KEPT);
    });
  }

  get hasEnded(): boolean {
    return this.#hasEnded || this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  /** Waits for the command to end. */
  finish(limits: Limits): Promise<Run> {
    this.#child.stdin.end();
    return this.#await(limits, []);
  }

  /** Has a warm runner test once more. It stays alive if it answers in time. */
  async ask(limits: Limits): Promise<Run> {
    const { stdin, stdout } = this.#child;
    this.#output = '';
    const answer = new Promise<{ answer: number }>((resolve) => {
      const listen = (): void => {
        const code = ANSWER.exec(this.#output)?.[1];
        if (code === undefined) return;
        stdout.off('data', listen);
        resolve({ answer: Number(code) });
      };
      stdout.on('data', listen);
    });
    stdin.write('\n');
    return this.#await(limits, [answer]);
  }

  async end(): Promise<void> {
    const { pid, stdio } = this.#child;
    if (this.#hasEnded || pid === undefined) return;
    this.#hasEnded = true;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The command has ended its own group.
    }
    await Promise.race([this.#closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    for (const stream of stdio) stream?.destroy();
  }

  async #await(limits: Limits, answers: Promise<{ answer: number }>[]): Promise<Run> {
    const started = performance.now();
    const { reached, release } = watch(limits);
    const ending = await Promise.race([this.#exit, reached, ...answers]).finally(release);
    const ms = performance.now() - started;
    if (typeof ending !== 'object') await this.end();
    limits.signal.throwIfAborted();
    const code = typeof ending === 'object' ? ending.answer : ending;
    const outcome = code === undefined ? 'timeout' : code === 0 ? 'passed' : 'failed';
    return { outcome, output: stripVTControlCharacters(this.#output), ms };
  }
}

function watch({ signal, timeoutMs }: Limits): {
  reached: Promise<undefined>;
  release: () => void;
} {
  let release = (): void => undefined;
  const reached = new Promise<undefined>((resolve) => {
    const stop = (): void => {
      resolve(undefined);
    };
    const timer = timeoutMs === undefined ? undefined : setTimeout(stop, timeoutMs);
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    release = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
    };
  });
  return { reached, release };
}

export function runCommand(command: string, place: Place, limits: Limits): Promise<Run> {
  return new ProcessGroup(command, place).finish(limits);
}

/** The end of a run's output, indented for a message. */
export function lastWords({ output }: Run): string {
  const lines = output.trimEnd().split('\n').slice(-LINES_SHOWN);
  return lines.map((line) => `  ${line.replace(/\t/g, '  ').trimEnd()}`).join('\n');
}
