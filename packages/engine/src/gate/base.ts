import type { AnalysedFile } from '../facts/analyse-files.ts';
import type { ReadFile } from '../facts/pool.ts';
import { sortSources, type ParsedFile, type Sources } from '../facts/sources.ts';
import type { BaseCommit } from '../git/base-ref.ts';
import { readBlobs, snapshotAt, type Snapshot } from '../git/snapshot.ts';
import { layoutOf, type Layout } from '../survey/layout.ts';
import type { Workspace } from '../survey/workspace.ts';
import { readFormerJudge, type FormerJudge } from './former-judge.ts';

/** The merge base: its judge, and those of its files that the change touches. */
export interface Base extends Omit<FetchedBase, 'touched'>, Sources {
  /** From the workspace's root. */
  readonly changedFiles: ReadonlySet<string>;
}

/** What git says of the merge base. It can be asked while other work goes on. */
export interface FetchedBase extends BaseCommit, FormerJudge {
  readonly snapshot: Snapshot;
  readonly layout: Layout;
  readonly touched: readonly ReadFile[];
}

export async function fetchBase(workspace: Workspace, found: BaseCommit): Promise<FetchedBase> {
  const snapshot = await snapshotAt(workspace.tree, found.commit);
  const judge = await readFormerJudge(workspace, found.commit, snapshot);
  const layout = layoutOf(workspace, snapshot.listing, judge.config);
  const files = layout.files.filter(({ path }) => snapshot.changed.has(path));
  const blobs = files.map(({ path }) => snapshot.changed.get(path) ?? '');
  const contents = await readBlobs(workspace.tree, blobs);
  const touched = files.map((file, index) => ({ ...file, bytes: contents[index] ?? Buffer.of() }));
  return { ...found, ...judge, snapshot, layout, touched };
}

/**
 * One file can declare another a test, or built only on some platforms. So the untouched files of
 * `current` have a say in what the touched ones were, and one that is declared anew is touched.
 */
export async function readBase(
  { folder, analyse }: Workspace,
  { touched, ...fetched }: FetchedBase,
  current: readonly ParsedFile[] = [],
): Promise<Base> {
  const { snapshot, layout } = fetched;
  const untouched = new Map(
    current
      .filter(({ adapter, path }) => adapter.files.modulePaths && !snapshot.changed.has(path))
      .map((file) => [file.path, file]),
  );
  const sources = sortSources([...(await analyse(touched)), ...asTheyWere(layout, untouched)]);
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
    ...fetched,
    ...sources,
    files,
    snapshot: { ...snapshot, changed },
    changedFiles: new Set(changedHere.map((path) => path.slice(folder.length))),
  };
}

function asTheyWere({ files }: Layout, untouched: ReadonlyMap<string, ParsedFile>): AnalysedFile[] {
  return files.flatMap((file): AnalysedFile[] => {
    const same = untouched.get(file.path);
    if (!same) return [];
    return [{ ...file, bytes: same.bytes, analysis: { status: 'parsed', facts: same.facts } }];
  });
}
