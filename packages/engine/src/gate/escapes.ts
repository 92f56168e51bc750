import {
  escapedCode,
  groupBy,
  type Escape,
  type HiddenFunction,
  type History,
} from '@gauntlet/core';
import { readFiles, sortSources } from '../facts/sources.ts';
import { adapterFor, hasManifest, type LeftOut } from '../files/classify.ts';
import { ownerAmong } from '../project.ts';
import type { Code } from '../survey/code.ts';
import { candidatePlaces, detectPlaces, IN_NO_PROJECT } from '../survey/detect.ts';
import type { Survey } from '../survey/survey.ts';
import { CONFIG_FILE, type Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';
import { identitiesIn } from './history.ts';

/** Code that was scored at the merge base and is not now, and generated files that are new. */
export async function escapesSince(
  workspace: Workspace,
  base: Base,
  survey: Survey,
  history: History,
): Promise<Escape[]> {
  const { folder } = workspace;
  const tests = survey.code.files
    .filter((file) => file.isTest)
    .map(({ path }) => ({ path, reason: 'a test' }));
  const unscored = [...survey.leftOut, ...tests].filter(({ path }) =>
    survey.code.isInScope(path.slice(folder.length)),
  );
  const changed = unscored.filter(({ path }) => base.snapshot.changed.has(path));
  const hidden = history.removed.length === 0 ? [] : await functionsIn(workspace, changed);
  const escapes = [
    ...escapedCode(history, hidden),
    ...(await newlyLeftOut(workspace, base, survey.leftOut)),
    ...(await unlistedProjects(workspace, base, survey, changed)),
  ];
  const named = new Set(escapes.map(({ file }) => file));
  const others = changed.filter(({ path }) => !named.has(path.slice(folder.length)));
  return [...escapes, ...(await unknownGenerators(workspace, base, survey, others))];
}

/** The files that took on a generated-file header, which hides their hatches too. */
export function newlyMarked({ folder }: Workspace, code: Code, base: Base): Escape[] {
  const wasRead = new Set(base.files.map(({ path }) => path));
  return code.leftOut
    .filter(({ path, marker }) => marker !== undefined && wasRead.has(path))
    .map(({ path, reason }) => droppedOut(path.slice(folder.length), reason))
    .filter(({ file }) => code.isInScope(file));
}

function droppedOut(file: string, why: string): Escape {
  const reason = `the file was scored at the merge base, and is now left out (${why})`;
  return { file, line: 1, reason, why };
}

async function functionsIn(
  workspace: Workspace,
  leftOut: readonly LeftOut[],
): Promise<HiddenFunction[]> {
  const reasons = new Map(leftOut.map(({ path, reason }) => [path, reason]));
  const files = leftOut.flatMap(({ path }) => {
    const adapter = adapterFor(workspace.adapters, path);
    return adapter ? { path, adapter, isTest: false } : [];
  });
  const forced = readFiles(workspace.tree, files).map((file) => ({ ...file, force: true }));
  return sortSources(await workspace.analyse(forced)).files.flatMap((file) =>
    identitiesIn(workspace, file).map((each) => ({
      ...each,
      line: each.unit.line,
      why: reasons.get(file.path) ?? '',
    })),
  );
}

/** Untouched files drop out when what is around them changes, such as their project's manifest. */
async function newlyLeftOut(
  workspace: Workspace,
  base: Base,
  leftOut: readonly LeftOut[],
): Promise<Escape[]> {
  // An exclude is a finding of its own, and an untouched header was there before.
  const suspects = leftOut.filter(
    ({ path, reason, marker }) =>
      reason !== 'excluded' && !marker && !base.snapshot.changed.has(path),
  );
  if (suspects.length === 0) return [];
  const projectOf = ownerAmong(candidatePlaces(workspace, base.layout));
  const wasScored = new Set(
    base.layout.files
      .filter(
        (file) => !file.isTest && !file.adapter.files.tooling?.test(file.path) && projectOf(file),
      )
      .map(({ path }) => path),
  );
  const hidden = await functionsIn(
    workspace,
    suspects.filter(({ path }) => wasScored.has(path)),
  );
  return [...new Map(hidden.map(({ file, why }) => [file, why]))].map(([file, why]) =>
    droppedOut(file, why),
  );
}

/** Where the config lists the projects, a new one that it does not list would pass unmeasured. */
async function unlistedProjects(
  workspace: Workspace,
  base: Base,
  { code }: Survey,
  changed: readonly LeftOut[],
): Promise<Escape[]> {
  const strays = changed.filter(({ reason }) => reason === IN_NO_PROJECT);
  if (strays.length === 0 || !code.layout.configured) return [];
  const fresh = detectPlaces(workspace, code.layout).filter(
    ({ adapter, folder }) =>
      hasManifest(code.layout.listing, adapter, folder) &&
      !hasManifest(base.layout.listing, adapter, folder),
  );
  const projectOf = ownerAmong(fresh);
  const byProject = groupBy(await functionsIn(workspace, strays), ({ file }) => {
    const adapter = adapterFor(workspace.adapters, file);
    if (!adapter || adapter.files.tooling?.test(file)) return undefined;
    return projectOf({ path: workspace.folder + file, adapter });
  });
  return [...byProject].flatMap(([project, [first]]) => {
    if (!project) return [];
    const reason = `its ${project.adapter.id} project is new, and is not scored until \`projects\` in ${CONFIG_FILE} lists it`;
    return { file: first.file, line: first.line, reason, why: first.why };
  });
}

/** Anyone can write a header, so a new generated file is trusted only if its generator is known. */
async function unknownGenerators(
  workspace: Workspace,
  base: Base,
  { leftOut }: Survey,
  changed: readonly LeftOut[],
): Promise<Escape[]> {
  const untouched = leftOut.filter(({ path }) => !base.snapshot.changed.has(path));
  const known = new Set([...untouched, ...base.leftOut].map(generatorOf));
  const wasMarked = new Set(base.leftOut.map(({ path }) => path));
  const fresh = changed.filter(({ path, marker }) => marker !== undefined && !wasMarked.has(path));
  for (const { path, reason } of fresh.filter((file) => known.has(generatorOf(file)))) {
    workspace.host.notice?.(
      `${path.slice(workspace.folder.length)} is new, and is left out as ${reason}.`,
    );
  }
  const hidden = await functionsIn(
    workspace,
    fresh.filter((file) => !known.has(generatorOf(file))),
  );
  return [...new Map(hidden.map(({ file, why }) => [file, why]))].map(([file, why]) => {
    return {
      file,
      line: 1,
      reason: `the file is left out as ${why}, and the merge base has nothing from its generator`,
    };
  });
}

/** A marker names its generator first. What follows, such as arguments and versions, varies. */
function generatorOf({ marker }: LeftOut): string | undefined {
  const words = marker?.toLowerCase().replace(/["'`]/g, '');
  return (
    words &&
    (/\b(?:by|with|using) (?:the )?([^\s;,]*[^\s;,.])/.exec(words)?.[1] ??
      words.replace(/[\d.]+| from .*/g, ''))
  );
}
