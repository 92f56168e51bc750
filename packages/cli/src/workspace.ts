import {
  findRoot,
  openWorkspace,
  readSettings,
  startingFolder,
  withOutsideAdapters,
  type Settings,
  type Workspace,
} from '@gauntlet/engine';
import { adapters } from './adapters.ts';
import { hostOf, type Context } from './command.ts';
import { kit } from './kit.ts';

/** With the built-in languages alone. */
export function settingsFor(paths: readonly string[] = []): Settings {
  return readSettings(findRoot(startingFolder(paths, adapters), adapters), adapters);
}

export function withAllAdapters(settings: Settings): Promise<Settings> {
  return withOutsideAdapters(settings, kit);
}

export async function workspaceFor(
  args: { readonly paths?: readonly string[]; readonly cache: boolean },
  context: Context,
): Promise<Workspace> {
  return openWorkspace(await withAllAdapters(settingsFor(args.paths)), hostOf(context, args));
}
