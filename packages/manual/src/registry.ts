import { resolve } from 'node:path';
import { actionInputs, actions } from './generators/actions.ts';
import { config } from './generators/config.ts';
import { formats } from './generators/formats.ts';
import { hatches } from './generators/hatches.ts';
import { manifest, skill } from './generators/manifest.ts';
import { schemas } from './generators/schemas.ts';
import type { Generator } from './render.ts';

export const REPOSITORY = resolve(import.meta.dirname, '../../..');

/** One for each file. `npm run generate` runs them, and a test fails when a file has drifted. */
export const GENERATORS: readonly Generator[] = [
  config,
  hatches,
  formats,
  ...schemas,
  manifest,
  skill,
  ...actions,
  actionInputs,
];
