import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GauntletError, messageOf, normaliseLineEnds } from '@gauntlet/core';

export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

export function decodeSource(bytes: Uint8Array): string {
  return normaliseLineEnds(decode(bytes));
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Gives undefined when there is no such file. Any other failure is an error. */
export function readBytes(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw new GauntletError(
      `Cannot read ${path}: ${messageOf(error)}.`,
      'It must be a readable file.',
    );
  }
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
