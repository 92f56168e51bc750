import { GauntletError, messageOf } from '@gauntlet/core';
import { printable } from '@gauntlet/reporters';
import yargs from 'yargs';
import { adapters } from './adapters.ts';
import type { Command, Context, Outcome } from './command.ts';
import { commands } from './commands/index.ts';
import { scorer } from './commands/scorer.ts';
import type { Terminal } from './terminal.ts';

export interface Program {
  /** `gauntlet`, or one of the scorers. */
  readonly command: string;
  readonly version: string;
  readonly buildId?: string;
  readonly workerScript?: URL;
  readonly beforeParsing?: (bytes: number) => void;
}

/** Findings are values and failures are exceptions. This is the one place that catches them. */
export async function run(
  program: Program,
  args: readonly string[],
  terminal: Terminal,
): Promise<0 | 1 | 2> {
  const notice = (message: string): void => {
    terminal.err(`${program.command}: ${message.split('\n').map(printable).join('\n')}\n`);
  };
  try {
    const adapter = adapters.find((each) => each.scorer === program.command);
    const available = adapter ? [scorer(adapter)] : commands;
    const { output, failed } = await dispatch(available, withoutDashes(args), {
      program,
      terminal,
      notice,
    });
    terminal.out(output);
    return failed ? 1 : 0;
  } catch (error) {
    notice(error instanceof GauntletError ? error.message : `internal error: ${messageOf(error)}`);
    if (process.env.GAUNTLET_DEBUG && error instanceof Error) terminal.err(`${error.stack}\n`);
    return 2;
  }
}

/** yargs gives a command nothing that follows `--`, so those are written as nothing but a path is. */
function withoutDashes(args: readonly string[]): readonly string[] {
  const at = args.indexOf('--');
  if (at === -1) return args;
  const paths = args.slice(at + 1).map((each) => (/^-|^help$/.test(each) ? `./${each}` : each));
  return [...args.slice(0, at), ...paths];
}

async function dispatch(
  available: readonly Command[],
  args: readonly string[],
  context: Context,
): Promise<Outcome> {
  const { version } = context.program;
  // yargs lays out a subcommand's help on every run, so one that is named runs as a program.
  const named = available.find(({ usage }) => usage.split(' ', 1)[0] === args[0]);
  const command = [context.program.command, ...args.slice(0, named ? 1 : 0)].join(' ');
  let outcome: Outcome = { output: '' };
  const parser = yargs()
    .scriptName(command)
    .version(version)
    .alias('help', 'h')
    .locale('en')
    .parserConfiguration({
      'greedy-arrays': false,
      'dot-notation': false,
      'parse-positional-numbers': false,
    })
    .strict()
    .exitProcess(false)
    .fail((message: string | null, error: Error | undefined) => {
      throw message
        ? new GauntletError(message, `See \`${command} --help\`.`)
        : (error ?? new Error());
    });
  for (const each of named ? [named] : available) {
    const usage = named ? each.usage.replace(/^\S+/, '$$0') : each.usage;
    each.register(parser, usage, context, (result) => (outcome = result));
  }
  if (!named && available.length > 1)
    parser.demandCommand(1, 'Name a command.').recommendCommands();
  let printed = '';
  await parser.parseAsync(args.slice(named ? 1 : 0), {}, (_error, _argv, text) => {
    printed = text;
  });
  if (named && printed) refuseHelpAsPath(command, args);
  return printed ? { output: `${printed}\n` } : outcome;
}

/** yargs takes a last `help` for `--help`, so a folder of that name would pass without a look. */
function refuseHelpAsPath(command: string, args: readonly string[]): void {
  if (args.some((each) => /^(-h|--help|--version)$/.test(each))) return;
  throw new GauntletError(
    '`help` could be a path or an option.',
    `Write \`./help\`, or \`${command} --help\`.`,
  );
}
