import { realpathSync } from 'node:fs';
import {
  complexityLimit,
  ceilingOf,
  hatchFindings,
  inReadingOrder,
  membersOf,
  traceLineage,
  type Baseline,
  type Finding,
  type Identity,
} from '@gauntlet/core';
import { readFiles, sortSources, type ParsedFile } from '../facts/sources.ts';
import { findUp } from '../files/links.ts';
import { treePath, type Tree } from '../files/tree.ts';
import { fetchBase, readBase, type Base } from '../gate/base.ts';
import { hatchesIn, hatchJudge } from '../gate/hatches.ts';
import { identitiesIn } from '../gate/history.ts';
import { baselineOf } from '../gate/stored-baseline.ts';
import { findBase } from '../git/base-ref.ts';
import type { Host } from '../host.ts';
import { allowance, layoutOf } from '../survey/layout.ts';
import { openWorkspace, workspaceIn, type Settings, type Workspace } from '../survey/workspace.ts';

/** The change as it stands, and what it is compared with. */
interface Draft {
  readonly workspace: Workspace;
  readonly files: readonly ParsedFile[];
  readonly base: Base | undefined;
  readonly baseline: Baseline | undefined;
}

/** What is wrong with some edited files, as far as their text tells. One that does not parse is passed over. */
export async function adviseOn(
  settings: Settings,
  host: Host,
  edited: readonly string[],
): Promise<Finding[]> {
  const suspects = await suspectsAmong(settings, host, edited);
  if (suspects.size === 0) return [];

  const workspace = await openWorkspace(settings, host);
  const found = await findBase(workspace.tree, undefined);
  const base = found && (await readBase(workspace, await fetchBase(workspace, found)));
  // The other changed files are read too, so that code which came from them is not called new.
  const files = await parse(workspace, (path) => (base?.snapshot.changed ?? suspects).has(path));
  const baseline = baselineOf(workspace, (path) => base?.snapshot.changed.has(path) ?? true);
  const draft = { workspace, files, base, baseline };
  return inReadingOrder([...newHatches(draft), ...tooComplex(draft)]).filter(
    ({ file, allowed }) => !allowed && suspects.has(workspace.folder + file),
  );
}

/** Most files hold nothing that advice could be about, and telling so needs no git. */
async function suspectsAmong(
  settings: Settings,
  host: Host,
  edited: readonly string[],
): Promise<Set<string>> {
  const start = realpathSync(settings.root);
  const root = findUp(start, '.git') ?? start;
  const paths = new Set(edited.map((path) => treePath({ root }, path)));
  const tree: Tree = { root, isGit: false, files: paths, untracked: [] };
  const glance = workspaceIn(tree, settings, host);
  const isSuspect = (file: ParsedFile): boolean =>
    hatchesIn(glance, [file]).length > 0 ||
    functionsIn(glance, [file]).some(({ complexity }) => complexity > limitOf(settings));
  const files = await parse(glance, (path) => !path.startsWith('../'));
  return new Set(files.filter(isSuspect).map(({ path }) => path));
}

async function parse(
  workspace: Workspace,
  isWanted: (path: string) => boolean,
): Promise<readonly ParsedFile[]> {
  const wanted = layoutOf(workspace).files.filter(({ path }) => isWanted(path));
  return sortSources(await workspace.analyse(readFiles(workspace.tree, wanted))).files;
}

function functionsIn(
  workspace: Workspace,
  files: readonly ParsedFile[],
): ReturnType<typeof identitiesIn> {
  return files.filter(({ isTest }) => !isTest).flatMap((file) => identitiesIn(workspace, file));
}

/** CRAP is never under complexity, so above this no test can help. */
function limitOf({ config, thresholds }: Settings): number {
  return complexityLimit(config, ceilingOf(thresholds));
}

/** Those that neither the merge base nor the baseline knows. */
function newHatches({ workspace, files, base, baseline }: Draft): Finding[] {
  const judge = hatchJudge(workspace, files, base);
  const sinceBase = judge(undefined);
  const unrecorded = new Set(judge(baseline).added);
  const added = sinceBase.added.filter((hatch) => unrecorded.has(hatch));
  return hatchFindings({ ...sinceBase, added }, allowance(workspace.config));
}

function tooComplex({ workspace, files, base, baseline }: Draft): Finding[] {
  const limit = limitOf(workspace);
  const isAllowed = allowance(workspace.config);
  const now = functionsIn(workspace, files);
  const formerly: readonly Identity[] = base
    ? functionsIn(workspace, base.files)
    : (baseline?.entries ?? []);
  const complexityBefore = new Map(
    traceLineage(formerly, now).families.flatMap((family) =>
      membersOf(family).map((member) => [member, family.before.complexity] as const),
    ),
  );
  return now.flatMap((each): Finding[] => {
    const { file, name, complexity, unit } = each;
    const before = complexityBefore.get(each) ?? null;
    if (complexity <= Math.max(limit, before ?? 0)) return [];
    const what =
      before === null ? 'a new function has complexity' : `complexity grew from ${before} to`;
    return [
      {
        kind: before === null ? 'new' : 'regressed',
        file,
        line: unit.line,
        func: name,
        before,
        after: complexity,
        reason: `${what} ${complexity}, over the limit of ${limit}`,
        fix: 'split it, since no test brings CRAP under complexity',
        allowed: isAllowed(file, name),
      },
    ];
  });
}
