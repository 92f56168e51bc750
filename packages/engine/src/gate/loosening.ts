import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  lineAt,
  loosenedConfig,
  loosenedHatches,
  loosenedThresholds,
  parseConflictedBaseline,
  sourceText,
  type Baseline,
  type Escape,
  type Finding,
  type Loosening,
} from '@gauntlet/core';
import { readText } from '../files/io.ts';
import { foldersAround } from '../files/tree.ts';
import { IN_NO_PROJECT } from '../survey/detect.ts';
import { baselinePath, CONFIG_FILE, type Workspace } from '../survey/workspace.ts';
import { THRESHOLDS_FILE } from '../thresholds-file.ts';
import type { Base } from './base.ts';
import { committedReports } from './committed-reports.ts';
import { lostGates, unlessInvalid } from './former-judge.ts';
import type { HatchJudge } from './hatches.ts';

const APPROVAL = 'or have a person approve the change';

/** What the change did to the thresholds and the config. Adopting the gate loosens nothing. */
export function loosenedSettings(workspace: Workspace, base: Base): Finding[] {
  const { thresholds = new Map(), config } = workspace;
  const wasGated = base.hasConfig || base.hasBaseline;
  const isBaselineGone = base.hasBaseline && !existsSync(baselinePath(workspace));
  return [
    ...inFile(
      workspace,
      THRESHOLDS_FILE,
      base.thresholds ? loosenedThresholds(base.thresholds, thresholds) : [],
    ),
    ...inFile(workspace, THRESHOLDS_FILE, absorbedGates(workspace, base)),
    ...inFile(
      workspace,
      CONFIG_FILE,
      wasGated
        ? [...loosenedConfig(base.config, config), ...committedReports(workspace, base)]
        : shadowedGate(workspace, base),
    ),
    ...inFile(
      workspace,
      config.baseline,
      isBaselineGone ? [{ key: '', reason: 'the baseline was deleted' }] : [],
    ),
  ];
}

/** A new gate in a subfolder would take over from the one that judged it. */
function shadowedGate({ folder }: Workspace, { thresholds, snapshot }: Base): Loosening[] {
  const outer = foldersAround(folder).find((each) => snapshot.listing.has(each + THRESHOLDS_FILE));
  if (thresholds || outer === undefined) return [];
  return [
    {
      key: '',
      reason: `this folder was judged by ${outer}${THRESHOLDS_FILE} of the repository, and now has a gate of its own`,
    },
  ];
}

/** Without its own gate, a subfolder falls to this one, which may ask less of it. */
function absorbedGates({ tree, folder }: Workspace, { snapshot }: Base): Loosening[] {
  return lostGates(tree, snapshot)
    .filter((lost) => !lost.isGone && foldersAround(lost.folder).includes(folder))
    .map((lost) => ({
      key: '',
      reason: `${lost.folder.slice(folder.length)}${THRESHOLDS_FILE} was deleted, and this gate now judges its folder`,
    }));
}

export function loosenedBaseline(
  workspace: Workspace,
  base: Base,
  compare: (before: Baseline) => readonly Loosening[],
): Finding[] {
  const file = workspace.config.baseline;
  const { replacedBaseline } = base;
  if (replacedBaseline === undefined) return [];
  const before = unlessInvalid(() => parseConflictedBaseline(replacedBaseline, file));
  return inFile(workspace, file, before ? compare(before) : []);
}

export function loosenedHatchRecords(
  workspace: Workspace,
  base: Base,
  baseline: Baseline,
  judgeHatches: HatchJudge,
): Finding[] {
  return loosenedBaseline(workspace, base, (before) =>
    loosenedHatches(before, baseline, judgeHatches(before)),
  );
}

export function escapeFinding({ config }: Workspace, { file, line, reason, why }: Escape): Finding {
  const remedy =
    why === IN_NO_PROJECT && config.projects
      ? `list its project under \`projects\` in ${CONFIG_FILE}`
      : 'keep the code where it is scored';
  const fix = `${remedy}, ${APPROVAL}`;
  return {
    kind: 'loosened',
    file,
    line,
    func: null,
    before: null,
    after: null,
    reason,
    fix,
    allowed: false,
  };
}

function inFile({ root }: Workspace, file: string, loosenings: readonly Loosening[]): Finding[] {
  if (loosenings.length === 0) return [];
  const source = sourceText(readText(join(root, file)) ?? '');
  const uncommented = source.text.replace(/^\s*#.*/gm, (comment) => ' '.repeat(comment.length));
  return loosenings.map(({ key, reason, func = null, before = null, after = null }) => {
    const line = lineAt(source, Math.max(uncommented.indexOf(key), 0));
    return {
      kind: 'loosened',
      file,
      line,
      func,
      before,
      after,
      reason,
      fix: `undo that in ${file}, ${APPROVAL}`,
      allowed: false,
    };
  });
}
