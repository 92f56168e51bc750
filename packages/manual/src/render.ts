import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GauntletError } from '@gauntlet/core';
import { format, getFileInfo, resolveConfig } from 'prettier';

type Write = () => string | Promise<string>;

/** Writes a whole file, or the regions that a hand-written one marks. Paths start at the root. */
export type Generator =
  | { readonly file: string; readonly content: Write }
  | { readonly file: string; readonly regions: Readonly<Record<string, Write>> };

const REGION = /(<!-- generated: (\S+) -->)(?:(?!<!-- generated:)[^])*?(<!-- \/generated -->)/g;

/** What a file should hold, formatted as the rest of the repository is. */
export async function render(root: string, generator: Generator): Promise<string> {
  const filepath = join(root, generator.file);
  const text =
    'content' in generator
      ? await generator.content()
      : await fill(generator.file, readFileSync(filepath, 'utf8'), generator.regions);
  const { inferredParser } = await getFileInfo(filepath);
  return inferredParser ? format(text, { ...(await resolveConfig(filepath)), filepath }) : text;
}

/** Brings the files up to date, and names those that changed. */
export async function rewrite(root: string, generators: readonly Generator[]): Promise<string[]> {
  const changed: string[] = [];
  for (const generator of generators) {
    const path = join(root, generator.file);
    const text = await render(root, generator);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    changed.push(generator.file);
  }
  return changed;
}

async function fill(
  file: string,
  page: string,
  regions: Readonly<Record<string, Write>>,
): Promise<string> {
  const marked = [...page.matchAll(REGION)].map((match) => match[2]).sort();
  const written = Object.keys(regions).sort();
  if (marked.join() !== written.join()) {
    throw new GauntletError(
      `${file} marks the regions [${marked.join(', ')}], but its generator writes [${written.join(', ')}].`,
      'Mark each once, between <!-- generated: NAME --> and <!-- /generated -->.',
    );
  }
  const texts = new Map<string, string>();
  for (const [name, write] of Object.entries(regions)) texts.set(name, await write());
  return page.replace(
    REGION,
    (_, open: string, name: string, close: string) => `${open}\n\n${texts.get(name)}\n\n${close}`,
  );
}
