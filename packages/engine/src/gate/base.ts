import type { AnalysedFile } from '../facts/analyse-files.ts';
import { sortSources, type ParsedFile, type Sources } from '../facts/sources.ts';
import type { BaseCommit } from '../git/base-ref.ts';
import { readBlobs, snapshotAt, type Snapshot } from '../git/snapshot.ts';
import { layoutOf, type Layout } from '../survey/layout.ts';
import type { Workspace } from '../survey/workspace.ts';
import { readFormerJudge, type FormerJudge } from './former-judge.ts';

/** The merge base: its judge, and those of its files that the change touches. */
export interface Base extends BaseCommit, Sources, FormerJudge {
  readonly snapshot: Snapshot;
  /** From the workspace's root. */
  readonly changedFiles: ReadonlySet<string>;
  readonly layout: Layout;
}

/**
 * One file can declare another a test, or built only on some platforms. So the untouched files of
 * `current` have a say in what the touched ones were, and one that is declared anew is touched.
 */
export async function readBase(
  workspace: Workspace,
  found: BaseCommit,
  current: readonly ParsedFile[] = [],
): Promise<Base> {
  const { tree, folder } = workspace;
  const snapshot = await snapshotAt(tree, found.commit);
  const judge = await readFormerJudge(workspace, found.commit, snapshot);
  const layout = layoutOf(workspace, snapshot.listing, judge.config);
  const untouched = new Map(
    current
      .filter(({ adapter, path }) => adapter.files.modulePaths && !snapshot.changed.has(path))
      .map((file) => [file.path, file]),
  );
  const sources = sortSources(await analyseBase(workspace, snapshot, layout, untouched));
  const files = sources.files.filter(({ path, isTest, isConditional }) => {
    const now = untouched.get(path);
    return now?.isTest !== isTest || now.isConditional !== isConditional;
  });
  const changed = new Map([
    ...files.map(({ path }) => [path, undefined] as const),
    ...snapshot.changed,
  ]);
  const changedHere = [...changed.keys()].filter((path) => path.startsWith(folder));
  return {
    ...found,
    ...judge,
    ...sources,
    files,
    snapshot: { ...snapshot, changed },
    changedFiles: new Set(changedHere.map((path) => path.slice(folder.length))),
    layout,
  };
}

async function analyseBase(
  { tree, analyse }: Workspace,
  { changed }: Snapshot,
  { files }: Layout,
  untouched: ReadonlyMap<string, ParsedFile>,
): Promise<AnalysedFile[]> {
  const touched = files.filter(({ path }) => changed.has(path));
  const contents = await readBlobs(
    tree,
    touched.map(({ path }) => changed.get(path) ?? ''),
  );
  const known = files.flatMap((file): AnalysedFile[] => {
    const same = untouched.get(file.path);
    if (!same) return [];
    return [{ ...file, bytes: same.bytes, analysis: { status: 'parsed', facts: same.facts } }];
  });
  const read = touched.map((file, index) => ({ ...file, bytes: contents[index] ?? Buffer.of() }));
  return [...(await analyse(read)), ...known];
}
