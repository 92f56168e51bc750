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
  type Report,
} from '@gauntlet/reporters';
import type { Arguments, Context } from './command.ts';

interface Destination {
  readonly format: FormatName;
  readonly file: string;
}

export const outputOptions = {
  format: {
    // `text` is the scorers' name for a table.
    choices: [...FORMAT_NAMES, 'text'],
    default: 'table',
    describe: 'The output format',
  },
  output: { type: 'string', describe: 'Write it to this file instead' },
  also: {
    type: 'string',
    array: true,
    coerce: (values: readonly string[]) => values.map(parseDestination),
    describe: 'Write another format to a file too, as FORMAT=FILE. Repeat it for more',
  },
} as const;

/**
 * Refuses bad options now, before anything is measured. What it returns writes a report's files,
 * and gives the text for stdout.
 */
export function publisher(
  { output, also = [], ...args }: Arguments<typeof outputOptions>,
  { terminal, notice }: Context,
): (report: Report) => Promise<string> {
  const format = args.format === 'text' ? 'table' : args.format;
  const destinations = output === undefined ? also : [{ format, file: output }, ...also];
  refuseClashes(destinations);
  return async (report) => {
    for (const { format, file } of destinations) {
      await write(file, await FORMATS[format].render(report, paintFor(false)));
    }
    if (output === undefined) {
      return FORMATS[format].render(report, paintFor(terminal.hasColour === true));
    }
    notice(`${headline(report)}. Wrote ${output}.`);
    return '';
  };
}

function parseDestination(value: string): Destination {
  const format = FORMAT_NAMES.find((name) => value.startsWith(`${name}=`));
  if (format) return { format, file: value.slice(format.length + 1) };
  throw new Error(
    `--also takes FORMAT=FILE, and is "${value}". The formats are ${FORMAT_NAMES.join(', ')}.`,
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
