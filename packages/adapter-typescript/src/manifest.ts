import type { ProjectFiles } from '@gauntlet/core';

/** What a project's `package.json` says about its tests. */
interface Manifest {
  /** Empty when there is none. */
  readonly testScript: string;
  readonly hasPretest: boolean;
  readonly hasWorkspaces: boolean;
  readonly dependsOn: (name: string) => boolean;
}

interface PackageJson {
  readonly scripts?: { readonly test?: unknown; readonly pretest?: unknown };
  readonly workspaces?: unknown;
  readonly dependencies?: object;
  readonly devDependencies?: object;
}

export function manifestOf(read: ProjectFiles): Manifest {
  const { scripts, workspaces, dependencies, devDependencies } = parse(read('package.json'));
  return {
    testScript: typeof scripts?.test === 'string' ? scripts.test : '',
    hasPretest: scripts?.pretest !== undefined,
    hasWorkspaces: workspaces !== undefined,
    dependsOn: (name) => name in { ...dependencies, ...devDependencies },
  };
}

function parse(text = '{}'): PackageJson {
  try {
    return (JSON.parse(text) as PackageJson | null) ?? {};
  } catch {
    // npm reads it next, and says what is wrong with it.
    return {};
  }
}
