import { join, resolve } from 'node:path';
import { GauntletError, parseThresholds, type Thresholds } from '@gauntlet/core';
import { readText, shownPath } from './files/io.ts';
import { findUp } from './files/links.ts';

export const GAUNTLET_FOLDER = '.gauntlet';
export const THRESHOLDS_FILE = `${GAUNTLET_FOLDER}/thresholds.yml`;

/** The nearest folder that holds `.gauntlet/`, without leaving the repository. */
export function findGateFolder(start: string): string | undefined {
  const folder = findUp(resolve(start), GAUNTLET_FOLDER);
  const repository = findUp(resolve(start), '.git') ?? '';
  return folder !== undefined && folder.length >= repository.length ? folder : undefined;
}

export function thresholdsPath(start: string): string {
  return join(findGateFolder(start) ?? resolve(start), THRESHOLDS_FILE);
}

export function missingThresholds(path: string, otherWay = ''): GauntletError {
  return new GauntletError(
    `The thresholds file ${shownPath(path)} is missing, so there is no ceiling.`,
    `Run \`gauntlet init\` to write it${otherWay}.`,
  );
}

export function readThresholds(path: string): Thresholds | undefined {
  const text = readText(path);
  return text === undefined ? undefined : parseThresholds(text, shownPath(path));
}
