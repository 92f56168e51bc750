// npm runs this before it packs the project or installs it from git.
import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_, npm_config_cache, npm_config_global_prefix, npm_package_name } =
  process.env;

/**
 * For a git URL, npm first runs `npm install` in a temporary clone. That install inherits
 * `--global`, and so links the clone where the package belongs (npm/cli issue 6984).
 */
function replaceLinkToTemporaryClone() {
  const clone = realpathSync('.');
  if (!isInNpmCache(clone)) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(npm_config_global_prefix, modules, npm_package_name);
  if (!existsSync(installed) || realpathSync(installed) !== clone) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

function isInNpmCache(folder) {
  if (!npm_config_global_prefix || !existsSync(npm_config_cache ?? '')) return false;
  return folder.startsWith(realpathSync(npm_config_cache));
}

// npm runs this again after its install in the temporary clone, and `pnpm install` only installs.
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!_PACOTE_NO_PREPARE_ && !isPnpm) {
  replaceLinkToTemporaryClone();
  // A build restored from turbo's cache would keep the chunks of another.
  rmSync('dist', { recursive: true, force: true });
  await import('./setup.js');
}
