// Installs the workspace and bundles it with the pinned pnpm, so that Node and npm are enough.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

// What the calling npm was told about its own job must not reach this one.
const CALLERS_OPTIONS =
  /^npm_config_(global|location|local_prefix|dry_run|json|omit|only|production|package|call)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !CALLERS_OPTIONS.test(key))),
  TURBO_TELEMETRY_DISABLED: '1',
};

const steps = [
  'pnpm install --frozen-lockfile --prod=false --ignore-scripts --config.confirm-modules-purge=false --config.update-notifier=false --reporter=append-only',
  'pnpm run bundle',
];
const { status } = spawnSync(
  `npm exec --yes --prefer-offline --package=${packageManager} --call="${steps.join(' && ')}"`,
  // Output goes to stderr, because `npm pack` prints the name of its tarball on stdout.
  { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] },
);
process.exitCode = status ?? 1;
