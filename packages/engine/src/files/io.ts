import { readFileSync, statSync, type Stats } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  GauntletError,
  LIMITS,
  MEGABYTE,
  messageOf,
  normaliseLineEnds,
  sourceText,
  type Adapter,
  type SourceText,
} from '@gauntlet/core';
import { escapingLink } from './links.ts';

/** The YAML parser does not end a line at a lone CR, so one comment would swallow a whole file. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8').replace(/\r(?!\n)/g, '\n');
}

/** Gives text with `\n` line ends, which falls into the same lines as in the language's own tools. */
export function decodeSource(bytes: Uint8Array, adapter?: Adapter): string {
  const text = legacyHookDecode(bytes, 'utf-8');
  return normaliseLineEnds(text, adapter?.files.lineEnds);
}

export function sourceOf({
  bytes,
  adapter,
}: {
  readonly bytes: Uint8Array;
  readonly adapter: Adapter;
}): SourceText {
  return sourceText(decodeSource(bytes, adapter));
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Gives undefined when there is no such file. Any other failure is an error. */
export function readBytes(path: string): Buffer | undefined {
  refuseEscape(path);
  return readUnlinked(path);
}

/** As `readBytes`, for a path that is known to pass through no link. */
export function readUnlinked(path: string, stats?: Stats): Buffer | undefined {
  try {
    refuseEndless(path, stats ?? statSync(path));
    return readFileSync(path);
  } catch (error) {
    if (error instanceof GauntletError) throw error;
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw new GauntletError(
      `Cannot read ${path}: ${messageOf(error)}.`,
      'It must be a readable file.',
    );
  }
}

function refuseEndless(path: string, stats: Stats): void {
  if (stats.isCharacterDevice()) throw new Error('it is a device');
  if (stats.size <= LIMITS.fileMegabytes * MEGABYTE) return;
  throw new GauntletError(
    `${shownPath(path)} is larger than the limit of ${LIMITS.fileMegabytes} MB.`,
    'If it is a report, make one for each package, and name them all. If not, exclude it.',
  );
}

function refuseEscape(path: string): void {
  const link = escapingLink(path);
  if (link === undefined) return;
  throw new GauntletError(
    `${shownPath(link)} is a link that leads out of the work tree, and git tracks it.`,
    'Nothing is read or written through such a link. Put the file or folder itself there.',
  );
}

export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && decode(bytes);
}

export async function writeAtomically(path: string, text: string): Promise<void> {
  const { default: write } = await import('write-file-atomic');
  await makeFolderFor(path);
  await write(path, text).catch(refuseWrite(path));
}

export async function makeFolderFor(path: string): Promise<void> {
  refuseEscape(path);
  await mkdir(dirname(path), { recursive: true }).catch(refuseWrite(path));
}

function refuseWrite(path: string): (error: unknown) => never {
  return (error) => {
    throw new GauntletError(
      `Cannot write ${path}: ${messageOf(error)}.`,
      'Nothing was changed. Check the path, its permissions and the free space.',
    );
  };
}

/** A path for a message: from the working folder, where that is the shorter way to it. */
export function shownPath(path: string): string {
  const fromHere = relative('.', path).replaceAll(sep, '/') || '.';
  return fromHere.length <= path.length ? fromHere : path;
}
