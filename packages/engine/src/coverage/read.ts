import { join } from 'node:path';
import { GauntletError, MEGABYTE, messageOf, type CoverageReport } from '@gauntlet/core';
import { decodeSource, readBytes, shownPath } from '../files/io.ts';
import type { Tree } from '../files/tree.ts';
import type { Project } from '../project.ts';
import { coverageCommand } from './run.ts';

export interface LoadedReport extends CoverageReport {
  readonly path: string;
  readonly format: string;
}

/** The heap that reading takes for each byte of a report, in the densest format. */
const HEAP_PER_BYTE = 8;
const ALWAYS_FITS = 5 * MEGABYTE;

export function howToMeasure(tree: Tree, project: Project): string {
  const folder = shownPath(join(tree.root, project.folder));
  const where = folder === '.' ? '' : ` in ${folder}`;
  return `Run \`${coverageCommand(tree, project)}\`${where} to make a new report, or pass --run.`;
}

export async function readReport(
  tree: Tree,
  project: Project,
  path: string,
): Promise<LoadedReport> {
  const { name, coverage } = project.adapter;
  const refuse = (cause: string, hint?: string): GauntletError =>
    new GauntletError(
      `The coverage report ${shownPath(path)} ${cause}.`,
      [howToMeasure(tree, project), hint].filter(Boolean).join('\n'),
    );

  const bytes = readBytes(path);
  if (!bytes) throw refuse('is missing', coverage.missingReportHint);
  if (bytes.length > ALWAYS_FITS) await refuseIfTooLarge(path, bytes.length);
  const text = decodeSource(bytes);
  if (!/\S/.test(text)) throw refuse('is empty');
  const format = coverage.formats.find((each) => each.recognises(text));
  if (!format) {
    const known = coverage.formats.map((each) => each.name).join(', ');
    throw refuse(`is cut off, or in none of the formats for ${name} (${known})`);
  }

  let report: CoverageReport;
  try {
    report = await format.read(text);
  } catch (error) {
    throw refuse(`cannot be read as ${format.name}: ${messageOf(error)}`);
  }
  if (report.files.every((file) => file.statements.length + file.calls.length === 0)) {
    throw refuse('is empty: it lists no files with code');
  }
  return { ...report, path, format: format.name };
}

/** When the heap runs out, Node aborts, and nothing can catch that. */
async function refuseIfTooLarge(path: string, size: number): Promise<void> {
  const heap = (await import('node:v8')).getHeapStatistics();
  const needed = size * HEAP_PER_BYTE;
  if (needed <= heap.total_available_size) return;
  const megabytes = (bytes: number): number => Math.ceil(bytes / MEGABYTE);
  throw new GauntletError(
    `The coverage report ${shownPath(path)} has ${megabytes(size)} MB, which is too large for the memory that Node may use.`,
    `Set NODE_OPTIONS=--max-old-space-size=${megabytes(heap.used_heap_size + needed)}, or leave dependencies out of the report.`,
  );
}
