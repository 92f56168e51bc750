import { ascending } from '@gauntlet/core';
import { run, type Process } from './process.ts';

export interface Command extends Process {
  readonly label: string;
  /** Runs before each run, and is not timed. */
  readonly before?: () => void;
}

export interface Plan {
  readonly rounds: number;
  /** Whether an untimed round comes first, to fill the caches. */
  readonly isWarm: boolean;
}

/** In seconds. */
export interface Timing {
  readonly median: number;
  readonly least: number;
  readonly most: number;
}

/** Extra certificates can treble the time that Node takes to start, and nothing timed needs them. */
const PLAIN_NODE = { NODE_EXTRA_CA_CERTS: undefined };

/** Each round runs every command once, so that a busy moment falls on all of them alike. */
export function timeAll(commands: Iterable<Command>, plan: Plan): (command: Command) => Timing {
  const samples = new Map(Array.from(commands, (command) => [command, new Array<number>()]));
  for (let round = plan.isWarm ? 0 : 1; round <= plan.rounds; round++) {
    for (const [command, times] of samples) times.push(secondsOf(command));
  }
  return (command) => summarise(samples.get(command)?.slice(-plan.rounds) ?? []);
}

function secondsOf(command: Command): number {
  command.before?.();
  const start = performance.now();
  run({ ...command, env: { ...command.env, ...PLAIN_NODE } });
  return (performance.now() - start) / 1000;
}

function summarise(times: readonly number[]): Timing {
  const sorted = times.toSorted(ascending);
  const at = (index: number): number => sorted[index] ?? NaN;
  const middle = (sorted.length - 1) / 2;
  return {
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    least: at(0),
    most: at(sorted.length - 1),
  };
}

/** The most resident memory, in bytes, as GNU time reports it. */
export function peakMemory(command: Command): number {
  command.before?.();
  const script = 'command time --format=%M --output=/dev/fd/3 "$@" 3> >(cat) >/dev/null';
  const kibibytes = run({ ...command, argv: ['bash', '-c', script, 'bash', ...command.argv] });
  return Number(kibibytes.toString()) * 1024;
}
