import { statSync } from 'node:fs';
import { isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf, type Adapter } from '@gauntlet/core';
import { cacheKey } from '../facts/cache.ts';
import { readBytes, readText, shownPath } from '../files/io.ts';
import type { Settings } from '../survey/workspace.ts';
import { adapterError, importAdapter, type Kit, type OutsideAdapter } from './module.ts';

/** Any way to bring in other code. A match in a comment only costs the cache. */
const IMPORTS = /\b(?:import|require)\s*[("'/]|\bfrom\s*["'/]/;

/** Adds the languages that the config's `adapters` names. */
export async function withOutsideAdapters(settings: Settings, kit: Kit): Promise<Settings> {
  const adapters = [...settings.adapters];
  for (const specifier of settings.config.adapters) {
    const url = await locate(specifier, settings.root);
    const adapter = await importAdapter({ specifier, url }, kit);
    for (const other of adapters) refuseClash(adapter, other);
    const versioned: OutsideAdapter = { ...adapter, version: versionOf(adapter) };
    adapters.push(versioned);
  }
  return { ...settings, adapters };
}

async function locate(specifier: string, root: string): Promise<string> {
  const path = resolve(root, specifier);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(path).href;
  if (specifier.startsWith('.') || isAbsolute(specifier)) {
    const fix = 'Name its file from the folder that holds .gauntlet/';
    throw adapterError(specifier, `is missing: there is no file ${shownPath(path)}`, fix);
  }
  const { resolve: resolveImport } = await import('import-meta-resolve');
  try {
    return resolveImport(specifier, pathToFileURL(root + sep).href);
  } catch (error) {
    throw adapterError(specifier, `is missing: ${messageOf(error)}`, 'Install it');
  }
}

function refuseClash(adapter: OutsideAdapter, other: Adapter): void {
  const taken = extensionsOf(adapter).find((own) =>
    extensionsOf(other).some((theirs) => own.endsWith(theirs) || theirs.endsWith(own)),
  );
  const clash = adapter.id === other.id ? `id ${adapter.id}` : taken && `extension ${taken}`;
  if (clash === undefined) return;
  throw adapterError(adapter.module.specifier, `takes the ${clash}, which ${other.name} has`);
}

function extensionsOf({ dialects }: Adapter): string[] {
  return dialects.flatMap(({ extensions }) => extensions);
}

/** A module that imports others can change while its own text does not, so it has no version. */
function versionOf({ module, dialects }: OutsideAdapter): string | undefined {
  const grammars = dialects.map(({ grammar }) => {
    const path = fileURLToPath(grammar);
    const bytes = readBytes(path);
    if (bytes) return cacheKey('', bytes);
    throw adapterError(module.specifier, `lacks its grammar ${shownPath(path)}`, 'Install it');
  });
  const code = readText(fileURLToPath(module.url)) ?? '';
  return IMPORTS.test(code) ? undefined : cacheKey(grammars.join(), code);
}
