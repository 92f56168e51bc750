// Bundles the commands into dist/, with the grammars beside them, so that users compile nothing.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { licencesOf } from './licences.ts';
import { adapters } from './src/adapters.ts';

const here = import.meta.dirname;
const dist = join(here, '../../dist');
rmSync(dist, { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: [join(here, 'src/main.ts'), join(here, 'src/worker.ts')],
  outdir: dist,
  bundle: true,
  metafile: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
  // The CommonJS libraries in the bundle still call `require`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url); const __filename = import.meta.filename;",
  },
});

const runtime = createRequire(join(here, '../syntax/')).resolve(
  'web-tree-sitter/web-tree-sitter.wasm',
);
const grammars = adapters.flatMap(({ dialects }) =>
  dialects.map(({ grammar }) => fileURLToPath(grammar)),
);
for (const wasm of [runtime, ...grammars]) cpSync(wasm, join(dist, 'wasm', basename(wasm)));

const bundled = [...Object.keys(metafile.inputs), runtime, ...grammars];
writeFileSync(join(dist, 'THIRD-PARTY-LICENSES.txt'), licencesOf(bundled));

const digest = createHash('sha256');
for (const entry of readdirSync(dist, { recursive: true, withFileTypes: true })) {
  if (entry.isFile()) digest.update(readFileSync(join(entry.parentPath, entry.name)));
}
const { version } = JSON.parse(readFileSync(join(dist, '../package.json'), 'utf8')) as {
  version: string;
};
const release = { version, buildId: digest.digest('hex') };

for (const command of ['gauntlet', ...adapters.map(({ scorer }) => scorer)]) {
  const bin = `#!/usr/bin/env node\nimport { main } from './main.js';\nawait main(${JSON.stringify({ command, ...release })});\n`;
  writeFileSync(join(dist, `${command}.js`), bin, { mode: 0o755 });
}
