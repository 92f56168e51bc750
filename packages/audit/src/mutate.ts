import { isUtf8 } from 'node:buffer';
import { lineAt, type MeasuredFunction, type NotMutated, type Subject } from '@gauntlet/core';
import { sourceOf, ownerAmong } from '@gauntlet/engine';
import {
  findMutants,
  planMutants,
  tryMutants,
  type MutatedFile,
  type MutatedProject,
  type Result,
} from '@gauntlet/mutation';
import { mutatedProject, type Setting, type Side } from './side.ts';

/** What became of the mutants of some functions. */
export interface Mutation {
  /** Those that were searched, or that a report lists. */
  readonly files: readonly MutatedFile[];
  readonly results: readonly Result[];
  /** How much of the budget of mutants this took, in all shards together. */
  readonly planned: number;
  /** Says why a function has no mutant. */
  readonly excuse: (measured: MeasuredFunction) => NotMutated['reason'];
}

export async function mutate(
  side: Side,
  chosen: readonly Subject[],
  { workspace, request, scratch, timeUp }: Setting,
): Promise<Mutation> {
  const wanted = new Set(
    chosen.map(({ measured }) => measured).filter(({ status }) => status !== 'unmeasured'),
  );
  const projects = side.projects.map((project) => ({
    ...mutatedProject(side.code, project),
    testCommand: request.testCommand ?? project.testCommand,
  }));
  const projectOf = ownerAmong(projects);
  const searched = new Map<MutatedFile, MutatedProject>();
  const undecodable = new Set<string>();
  const found = [];
  for (const { file, functions } of side.files.values()) {
    const project = projectOf(file);
    if (!project || !functions.some((each) => wanted.has(each))) continue;
    // Writing it back would change more than the mutant.
    if (!isUtf8(file.bytes)) {
      undecodable.add(file.path);
      continue;
    }
    const mutated = { ...file, functions, source: sourceOf(file) };
    searched.set(mutated, project);
    found.push(...(await findMutants(mutated)).filter(({ owner }) => wanted.has(owner)));
  }

  const { queue, settled } = planMutants(found, request);
  const tried = await tryMutants(queue, {
    original: side.original,
    scratch,
    projects: searched,
    jobs: request.jobs,
    timeUp,
    slackMs: request.slackSeconds * 1000,
    onVerdict({ mutant: { file, start }, status }, done) {
      const place = `${file.path.slice(workspace.folder.length)}:${lineAt(file.source, start)}`;
      workspace.host.notice?.(`${status} at ${place} (${done} of ${queue.length})`);
    },
  });
  return {
    files: [...searched.keys()],
    results: [...tried, ...settled],
    planned: Math.min(request.mutants, found.filter(({ isCovered }) => isCovered).length),
    excuse({ kind, status, file }) {
      if (status === 'unmeasured') return 'unmeasured';
      if (kind === 'module') return 'outside_function';
      return undecodable.has(file) ? 'encoding' : 'no_operator';
    },
  };
}
