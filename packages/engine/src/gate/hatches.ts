import {
  ANONYMOUS_NAME,
  EMPTY_BASELINE,
  isForbidden,
  MODULE_NAME,
  ratchetHatches,
  recordedHatches,
  TITLE_SEPARATOR,
  type Baseline,
  type HatchState,
  type HatchVerdict,
  type PlacedHatch,
} from '@gauntlet/core';
import type { ParsedFile } from '../facts/sources.ts';
import { decodeSource } from '../files/io.ts';
import type { Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';
import { identitiesIn } from './history.ts';

/** Judges the hatches in some files against a baseline, or without one against the merge base. */
export type HatchJudge = (baseline: Baseline | undefined) => HatchVerdict;

export function hatchesIn(
  { folder, config }: Workspace,
  files: readonly ParsedFile[],
): PlacedHatch[] {
  return files.flatMap(({ path, facts }) => {
    const file = path.slice(folder.length);
    const counted = facts.hatches.filter(({ kind }) => config.hatches[kind]);
    return counted.map((hatch) => ({ file, ...hatch }));
  });
}

export function hatchJudge(
  workspace: Workspace,
  files: readonly ParsedFile[],
  base: Base | undefined,
): HatchJudge {
  const { config } = workspace;
  const now = stateOf(workspace, files);
  const atBase = base && { ...stateOf(workspace, base.files), changedFiles: base.changedFiles };
  // Where the merge base is HEAD itself it vouches for nothing, and a baseline alone judges.
  const history = base?.isHead ? undefined : atBase;
  return (baseline) => {
    if (!baseline) {
      const changed = now.hatches.filter(
        (hatch) => atBase?.changedFiles.has(hatch.file) !== false || isForbidden(hatch, config),
      );
      return ratchetHatches(
        atBase ?? recordedHatches(EMPTY_BASELINE),
        { ...now, hatches: changed },
        undefined,
        config,
      );
    }
    const recorded = recordedHatches(baseline);
    const counted = recorded.hatches.filter(({ kind }) => config.hatches[kind]);
    return ratchetHatches(
      { ...recorded, hatches: counted, hasSite: history?.hasSite ?? recorded.hasSite },
      now,
      history,
      config,
    );
  };
}

function stateOf(workspace: Workspace, files: readonly ParsedFile[]): HatchState<PlacedHatch> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return {
    hatches: hatchesIn(workspace, files),
    functions: () =>
      files.filter((file) => !file.isTest).flatMap((file) => identitiesIn(workspace, file)),
    hasSite({ file, site }) {
      const found = byPath.get(workspace.folder + file);
      return (
        found !== undefined && (site === MODULE_NAME || namesSite(decodeSource(found.bytes), site))
      );
    },
  };
}

/** Looks for a site's innermost name as a declaration or a title would have it. */
function namesSite(text: string, site: string): boolean {
  const names = site
    .replaceAll(`.${ANONYMOUS_NAME}`, '')
    .split(site.includes(TITLE_SEPARATOR) ? TITLE_SEPARATOR : /\.(?=\w+$)|::/);
  const name = (names.at(-1) ?? '').replace(/\W/g, '\\$&');
  return new RegExp(`['"\`]${name}['"\`]|[\\w)] ${name}\\b`).test(text);
}
