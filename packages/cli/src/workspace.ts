import {
  findRoot,
  openWorkspace,
  readSettings,
  startingFolder,
  type Settings,
  type Workspace,
} from '@gauntlet/engine';
import { adapters } from './adapters.ts';
import { hostOf, type Context } from './command.ts';

export function settingsFor(paths: readonly string[] = []): Settings {
  return readSettings(findRoot(startingFolder(paths, adapters), adapters), adapters);
}

export function workspaceFor(
  args: { readonly paths?: readonly string[]; readonly cache: boolean },
  context: Context,
): Promise<Workspace> {
  return openWorkspace(settingsFor(args.paths), hostOf(context, args));
}
