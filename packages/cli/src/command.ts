import { GauntletError } from '@gauntlet/core';
import type { Host } from '@gauntlet/engine';
import type { ArgumentsCamelCase, Argv, InferredOptionTypes, Options } from 'yargs';
import type { Program } from './run.ts';
import type { Terminal } from './terminal.ts';

export interface Outcome {
  /** What goes to stdout. */
  readonly output: string;
  /** The gate failed, which is exit 1. Every other failure is thrown, and is exit 2. */
  readonly failed?: boolean;
}

export interface Context {
  readonly program: Program;
  readonly terminal: Terminal;
  readonly notice: (message: string) => void;
}

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly options: OptionTable;
  readonly register: (
    parser: Argv,
    usage: string,
    context: Context,
    finish: (outcome: Outcome) => void,
  ) => void;
}

export type OptionTable = Readonly<Record<string, Options>>;

export type Arguments<Table extends OptionTable> = ArgumentsCamelCase<InferredOptionTypes<Table>>;

interface Definition<Table extends OptionTable> extends Pick<Command, 'usage' | 'summary'> {
  /** Those that `usage` names are positional. */
  readonly options: Table;
  readonly run: (args: Arguments<Table>, context: Context) => Promise<Outcome> | Outcome;
}

export function defineCommand<const Table extends OptionTable>(
  definition: Definition<Table>,
): Command {
  const { usage, summary, options } = definition;
  return {
    usage,
    summary,
    options,
    register(parser, calledAs, context, finish) {
      parser.command(
        calledAs,
        summary,
        (builder) => {
          declareOptions(builder, usage, options);
        },
        async (args) => {
          refuseRepeats(options, args);
          finish(await definition.run(args as Arguments<Table>, context));
        },
      );
    },
  };
}

function declareOptions(builder: Argv, usage: string, options: OptionTable): void {
  for (const [name, option] of Object.entries(options)) {
    if (isPositional(usage, name))
      builder.positional(name, { type: 'string', describe: option.describe });
    else builder.option(name, { requiresArg: option.type !== 'boolean', ...option });
  }
}

export function isPositional(usage: string, name: string): boolean {
  return new RegExp(`[[<]${name}[.>\\]]`).test(usage);
}

function refuseRepeats(options: OptionTable, args: Readonly<Record<string, unknown>>): void {
  for (const [name, option] of Object.entries(options)) {
    if (!option.array && Array.isArray(args[name])) {
      throw new GauntletError(`--${name} was given more than once.`, 'Give it once.');
    }
  }
}

export function hostOf(
  { program, terminal, notice }: Context,
  { cache }: { readonly cache: boolean },
): Host {
  const buildId = cache ? program.buildId : undefined;
  const { workerScript, beforeParsing } = program;
  return { buildId, workerScript, beforeParsing, progress: terminal.progress, notice };
}
