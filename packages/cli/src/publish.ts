import { existsSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { GauntletError } from '@gauntlet/core';
import { writeAtomically } from '@gauntlet/engine';
import {
  FORMAT_NAMES,
  FORMATS,
  headline,
  paintFor,
  type FormatName,
  type Paint,
  type Report,
} from '@gauntlet/reporters';
import type { Context } from './command.ts';

interface Destination<Name extends string = string> {
  readonly format: Name;
  readonly file: string;
}

interface OutputOptions<Name extends string> {
  readonly format: { readonly choices: readonly (Name | 'text')[]; readonly default: 'table' };
  readonly output: { readonly type: 'string' };
  readonly also: {
    readonly type: 'string';
    readonly array: true;
    readonly coerce: (values: readonly string[]) => Destination<Name>[];
  };
}

interface Output<Name extends string> {
  readonly format: Name | 'table' | 'text';
  readonly output?: string;
  readonly also?: readonly Destination<Name>[];
}

/** A result, ready for any of its formats. */
export interface Publication<Name extends string> {
  readonly headline: string;
  readonly render: (format: Name | 'table', paint: Paint) => string | Promise<string>;
}

export function outputOptionsFor<Name extends string>(names: readonly Name[]): OutputOptions<Name> {
  const options = {
    format: {
      // `text` is the scorers' name for a table.
      choices: [...names, 'text'],
      default: 'table',
      describe: 'The output format',
    },
    output: { type: 'string', describe: 'Write it to this file instead' },
    also: {
      type: 'string',
      array: true,
      coerce: (values: readonly string[]) => values.map((value) => parseDestination(value, names)),
      describe: 'Write another format to a file too, as FORMAT=FILE. Repeat it for more',
    },
  } as const;
  return options;
}

export const outputOptions = outputOptionsFor(FORMAT_NAMES);

export function publisher(
  args: Output<FormatName>,
  context: Context,
): (report: Report) => Promise<string> {
  const publish = publisherFor(args, context);
  return (report) =>
    publish({
      headline: headline(report),
      render: (format, paint) => FORMATS[format].render(report, paint),
    });
}

/**
 * Refuses bad options now, before anything is measured. What it returns writes a report's files,
 * and gives the text for stdout.
 */
export function publisherFor<Name extends string>(
  { output, also = [], ...args }: Output<Name>,
  { terminal, notice }: Context,
): (publication: Publication<Name>) => Promise<string> {
  const format = args.format === 'text' ? 'table' : args.format;
  const destinations: readonly Destination<Name | 'table'>[] =
    output === undefined ? also : [{ format, file: output }, ...also];
  refuseClashes(destinations);
  return async ({ headline, render }) => {
    for (const { format, file } of destinations) {
      await write(file, await render(format, paintFor(false)));
    }
    if (output === undefined) return render(format, paintFor(terminal.hasColour === true));
    notice(`${headline}. Wrote ${output}.`);
    return '';
  };
}

function parseDestination<Name extends string>(
  value: string,
  names: readonly Name[],
): Destination<Name> {
  const format = names.find((name) => value.startsWith(`${name}=`));
  if (format) return { format, file: value.slice(format.length + 1) };
  throw new Error(
    `--also takes FORMAT=FILE, and is "${value}". The formats are ${names.join(', ')}.`,
  );
}

function refuseClashes(destinations: readonly Destination[]): void {
  const taken = new Set<string>();
  for (const { format, file } of destinations) {
    if (file === '') throw new GauntletError(`The file for ${format} has no name.`, 'Name one.');
    if (taken.has(resolve(file))) {
      throw new GauntletError(
        `Two formats would be written to ${file}.`,
        'Give each its own file.',
      );
    }
    taken.add(resolve(file));
  }
}

async function write(file: string, text: string): Promise<void> {
  // An atomic write would replace /dev/null, or a pipe, with a plain file.
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (stats?.isCharacterDevice() || stats?.isFIFO()) writeFileSync(file, text);
  else await writeAtomically(file, text);
}
