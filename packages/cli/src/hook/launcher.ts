import { join } from 'node:path';
import { shellWord } from '@gauntlet/core';
import { findUp } from '@gauntlet/engine';
import { pathFrom } from './visit.ts';

const LOCAL_COMMAND = 'node_modules/.bin/gauntlet';

/** The path of a project's own gauntlet from some folder, if it has one as a dependency. */
export function localCommand(root: string, from: string): string | undefined {
  const holder = findUp(root, LOCAL_COMMAND);
  const repository = findUp(root, '.git') ?? root;
  if (holder === undefined || holder.length < repository.length) return undefined;
  return shellWord(pathFrom(from, join(holder, LOCAL_COMMAND)));
}

/** What an agent in `cwd` runs to see whether it is done. */
export function checkCommand(root: string, cwd: string): string {
  const check = `${localCommand(root, root) ?? 'gauntlet'} check --run --format agent`;
  return root === cwd ? check : `cd ${shellWord(root)} && ${check}`;
}
