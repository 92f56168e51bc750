// Bundles the commands into dist/, with the grammars beside them, so that users compile nothing.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pageLicences } from './built-page.ts';
import { bundle, precompile } from './bundle.ts';
import { licencesOf } from './licences.ts';
import { adapters } from './src/adapters.ts';

const here = import.meta.dirname;
const dist = join(here, '../../dist');
rmSync(dist, { recursive: true, force: true });

const inputs = await bundle(dist);

const runtime = createRequire(join(here, '../syntax/')).resolve(
  'web-tree-sitter/web-tree-sitter.wasm',
);
const grammars = adapters.flatMap(({ dialects }) =>
  dialects.map(({ grammar }) => fileURLToPath(grammar)),
);
for (const wasm of [runtime, ...grammars]) cpSync(wasm, join(dist, 'wasm', basename(wasm)));

const bundled = [...inputs, runtime, ...grammars];
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), `${licencesOf(bundled)}\n${pageLicences}\n`);

const digest = createHash('sha256');
for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
  if (entry.isFile()) digest.update(readFileSync(join(entry.parentPath, entry.name)));
}
const { version } = JSON.parse(readFileSync(join(dist, '../package.json'), 'utf8')) as {
  version: string;
};
const release = { version, buildId: digest.digest('hex') };

const launch = "const program = require('./launch.js').launch(__dirname, require);";
for (const command of ['gauntlet', ...adapters.map(({ scorer }) => scorer)]) {
  const bin = `#!/usr/bin/env node\n${launch}\nprogram.main(${JSON.stringify({ command, ...release })});\n`;
  writeFileSync(join(dist, `${command}.js`), bin, { mode: 0o755 });
}
writeFileSync(join(dist, 'worker.js'), `${launch}\nprogram.serve();\n`);
precompile(dist);
