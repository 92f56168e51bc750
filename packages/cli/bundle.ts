// One CommonJS file, with its bytecode beside it, is what Node starts soonest.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { builtPage } from './built-page.ts';
import { BYTECODE, compile, PROGRAM } from './src/launch.ts';

const source = (path: string): string => join(import.meta.dirname, path);

const FOR_NODE = {
  bundle: true,
  metafile: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minifyWhitespace: true,
  legalComments: 'none',
  logLevel: 'warning',
} satisfies BuildOptions;

/** The program is a function that `launch` calls, and these stand in for its `import.meta`. */
const PROLOGUE = `(function (require, __filename, __dirname) { 'use strict'; const module = {};
const __url = require('node:url').pathToFileURL(__filename).href;
const __resolve = (asset) => new URL(asset.slice(1), __url).href;`;

/** Large libraries that few runs need. In files of their own, they add nothing to the bytecode. */
const APART = [
  '@babel/parser',
  'import-meta-resolve',
  'proper-lockfile',
  'write-file-atomic',
  './import-module.ts',
  './page-assets.ts',
];

/** yargs loads these at once, though only `--help` needs them, and they start ICU. */
const DEFERRED = /^(cliui|string-width)$/;

/** Gives the files that went into the bundle. */
export async function bundle(dist: string): Promise<string[]> {
  const apart = new Map<string, string>();
  const program = await build({
    ...FOR_NODE,
    entryPoints: [source('src/main.ts')],
    outfile: join(dist, PROGRAM),
    banner: { js: PROLOGUE },
    footer: { js: 'return module.exports; })' },
    define: { 'import.meta.url': '__url', 'import.meta.resolve': '__resolve' },
    supported: { 'dynamic-import': false },
    plugins: [keepApart(apart), defer, commonTreeSitter],
  });
  const others = await build({
    ...FOR_NODE,
    entryPoints: { launch: source('src/launch.ts'), ...Object.fromEntries(apart) },
    outdir: dist,
    plugins: [builtPage],
  });
  writeFileSync(join(dist, 'package.json'), '{ "type": "commonjs" }\n');
  return [program, others].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

export function precompile(dist: string): void {
  setFlagsFromString('--no-lazy');
  const script = compile(dist);
  // The bytecode is stamped with the flags, which must be those that the commands run with.
  setFlagsFromString('--lazy');
  writeFileSync(join(dist, BYTECODE), script.createCachedData());
}

function keepApart(entries: Map<string, string>): Plugin {
  return {
    name: 'keep-apart',
    setup(bundler) {
      const filter = new RegExp(`^(${APART.join('|')})$`);
      bundler.onResolve({ filter }, async ({ path, resolveDir, pluginData }) => {
        if (pluginData) return undefined;
        const name = path.replace(/^\W+|\.ts$/g, '').replace('/', '-');
        const options = { resolveDir, kind: 'import-statement', pluginData: true } as const;
        entries.set(name, (await bundler.resolve(path, options)).path);
        return { path: `./${name}.js`, external: true };
      });
    },
  };
}

/** Its module build would start Node's module loader. */
const commonTreeSitter: Plugin = {
  name: 'common-tree-sitter',
  setup(bundler) {
    bundler.onResolve({ filter: /^web-tree-sitter$/ }, ({ path, kind, resolveDir }) =>
      kind === 'require-call'
        ? undefined
        : bundler.resolve(path, { resolveDir, kind: 'require-call' }),
    );
  },
};

/** Puts a function in each one's place that loads it on the first call. */
const defer: Plugin = {
  name: 'defer',
  setup(bundler) {
    bundler.onResolve({ filter: DEFERRED, namespace: 'file' }, ({ path, importer, resolveDir }) =>
      importer.includes('platform-shims')
        ? { path, namespace: 'deferred', pluginData: resolveDir }
        : undefined,
    );
    bundler.onLoad({ filter: DEFERRED, namespace: 'deferred' }, ({ path, pluginData }) => ({
      contents: `export default (...args) => require('${path}').default(...args);`,
      resolveDir: String(pluginData),
    }));
  },
};
