// The page's script and style. The build runs this module once, and ships its values in its place.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice)/i;

const { outputFiles, metafile } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['browser/main.ts', 'browser/style.css'],
  outdir: 'page',
  write: false,
  bundle: true,
  minify: true,
  metafile: true,
  // Only parts of core that the page leaves out import these.
  external: ['node:*'],
  legalComments: 'none',
  target: 'es2023',
});

export const [script = '', style = ''] = outputFiles.map(({ text }) => text);

const libraries = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []);

/** Every report holds a copy of the libraries, so every report carries these. */
export const licences = [...new Set(libraries)].sort().flatMap(licencesIn).join('\n\n');

function licencesIn(library: string): string[] {
  const folder = join(import.meta.dirname, library);
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => LICENCE_FILE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isFile() ? path : readdirSync(path).map((name) => join(path, name));
    })
    .map((path) => `${relative(join(folder, '..'), path)}\n\n${readFileSync(path, 'utf8').trim()}`);
}
