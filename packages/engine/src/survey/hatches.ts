import { byPosition, HATCH_KINDS, type HatchesReport, type HatchKind } from '@gauntlet/core';
import { hatchesIn } from '../gate/hatches.ts';
import { readCode } from './code.ts';
import type { Workspace } from './workspace.ts';

export async function listHatches(
  workspace: Workspace,
  paths: readonly string[] | undefined,
): Promise<HatchesReport> {
  const code = await readCode(workspace, { paths, withTests: true });
  const hatches = hatchesIn(workspace, code.files)
    .filter(({ file }) => code.isInScope(file))
    .sort(byPosition)
    .map(({ kind, file, line, text, site }) => ({ kind, file, line, text, func: site }));
  const counts = HATCH_KINDS.map((kind) => [
    kind,
    hatches.filter((hatch) => hatch.kind === kind).length,
  ]);
  return {
    hatches,
    summary: {
      total: hatches.length,
      ...(Object.fromEntries(counts) as Record<HatchKind, number>),
    },
  };
}
