import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const README = /^readme/i;
const LICENCE_SECTION = /^#* *licen[cs]e\b[^]*copyright[^]*/im;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

/** The licences of the packages that these files come from, which must travel with the bundle. */
export function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  return [...new Set([...folders].map(licenceOf))].sort().join(`\n${'-'.repeat(80)}\n\n`);
}

function licenceOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const manifest = JSON.parse(read('package.json')) as Manifest;
  const named = (pattern: RegExp): string[] =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map(read);
  const text = named(LICENCE_FILE).join('\n\n') || LICENCE_SECTION.exec(named(README).join())?.[0];
  return `${manifest.name} ${manifest.version}\n\n${text ?? statedLicence(manifest)}\n`;
}

/** For a package that ships no text of its licence. */
function statedLicence({ name, license, author }: Manifest): string {
  if (!license) throw new Error(`${name} is bundled, and states no licence.`);
  const owner = typeof author === 'object' ? author.name : author;
  return `Licence: ${license}. Author: ${owner ?? 'not stated'}.`;
}
