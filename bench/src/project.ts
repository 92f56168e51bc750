// An input's repository, and the changes that are made to it between runs.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GauntletError, groupBy } from '@gauntlet/core';
import { gauntlet } from './gauntlet.ts';
import { REPORTS, reportsOf, type Input } from './inputs.ts';
import { prepare, run } from './process.ts';
import { sourcesIn, type Source } from './sources.ts';

export interface Project {
  readonly input: Input;
  readonly root: string;
  readonly sources: readonly Source[];
  /** Where in its file the edit ends. */
  readonly editEnd: number;
}

let serial = 0;

/** Undoes whatever an earlier suite did to it, and removes the peers' caches. */
export async function openProject(input: Input): Promise<Project> {
  const root = join(folderOf(input), 'project');
  git(root, 'checkout', '--force', '-B', 'main', 'pristine');
  git(root, 'clean', '--force', '-dx');
  run({ argv: ['tar', '-xmf', '../reports.tar'], cwd: root });
  const { file, text } = input.edit;
  const start = readFileSync(join(root, file), 'utf8').indexOf(text);
  if (start < 0) throw new GauntletError(`${file} lacks "${text}".`, 'Choose another edit.');
  return { input, root, sources: await sourcesIn(root), editEnd: start + text.length };
}

function folderOf({ name, recipe, original }: Input): string {
  return prepare({ name, recipe: original ? [...recipe, folderOf(original)] : recipe });
}

/** Adopts the gate on main, with the build under test, and starts a branch with one commit. */
export function adoptGate(project: Project): void {
  const { root } = project;
  run(gauntlet(project, 'init'));
  git(root, 'add', '.gauntlet');
  git(root, 'commit', '--message=Adopt the gate');
  git(root, 'checkout', '-B', 'change');
  git(root, 'commit', '--allow-empty', '--message=Start a change');
}

/** Gives a function a text that no cache has seen. Nothing moves, so the report still fits. */
export function editFunction({ input, root, editEnd }: Project): void {
  const mark = String(++serial).padStart(4, '0');
  rewrite(
    join(root, input.edit.file),
    (text) => text.slice(0, editEnd - mark.length) + mark + text.slice(editEnd),
  );
}

/** As `editFunction`, and then as if the tests had run again. */
export function editAndRetest(project: Project): void {
  editFunction(project);
  renewReports(project);
}

function renewReports({ input, root }: Project): void {
  const { varying } = REPORTS[input.language];
  for (const report of reportsOf(input)) {
    rewrite(join(root, report), (text) =>
      text.replace(varying, (found) => found.replace(/\d+$/, String(1000 + serial))),
    );
  }
}

/** Commits the move of every tenth file of a monorepo, and has the reports follow. */
export function moveATenth({ input, root, sources }: Project): void {
  const paths = sources.map(({ path }) => path).filter((_, index) => index % 10 === 0);
  for (const path of paths) {
    mkdirSync(dirname(join(root, moved(path))), { recursive: true });
    renameSync(join(root, path), join(root, moved(path)));
  }
  git(root, 'add', '--all');
  git(root, 'commit', '--message=Move a tenth of the files');
  for (const [folder, inside] of groupBy(paths, (path) => path.slice(0, path.indexOf('/')))) {
    rewrite(join(root, folder, REPORTS[input.language].file), (report) =>
      inside.reduce((text, path) => text.replaceAll(path, moved(path)), report),
    );
  }
}

function moved(path: string): string {
  return path.replace('/', '/moved/');
}

function rewrite(path: string, change: (text: string) => string): void {
  const before = readFileSync(path, 'utf8');
  const after = change(before);
  if (after === before) throw new GauntletError(`${path} did not change.`, 'Mend its pattern.');
  writeFileSync(path, after);
}

export function git(root: string, ...args: string[]): void {
  run({ argv: ['git', ...args], cwd: root });
}
