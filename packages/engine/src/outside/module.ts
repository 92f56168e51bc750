import { GauntletError, adapterFault, messageOf, type Adapter } from '@gauntlet/core';
import { importModule } from './import-module.ts';

/** The helpers that an outside adapter is called with, since it cannot import from a bundle. */
export type Kit = object;

/** Where an outside adapter comes from. It is plain data, so that a thread can load it too. */
export interface AdapterModule {
  /** As the config names it. */
  readonly specifier: string;
  readonly url: string;
}

export interface OutsideAdapter extends Adapter {
  readonly module: AdapterModule;
  /** A hash of all its code. There is none when that is not known. */
  readonly version?: string;
}

export function isOutside(adapter: Adapter): adapter is OutsideAdapter {
  return 'module' in adapter;
}

export function adapterError(specifier: string, fault: string, fix = 'Correct it'): GauntletError {
  return new GauntletError(
    `The adapter ${specifier} ${fault}.`,
    `${fix}, or take it out of \`adapters\` in the config.`,
  );
}

export async function importAdapter(module: AdapterModule, kit: Kit): Promise<OutsideAdapter> {
  const described = await describeLanguage(module.url, kit).catch((error: unknown) => {
    throw adapterError(module.specifier, `did not load: ${messageOf(error)}`);
  });
  const fault = adapterFault(described);
  if (fault !== undefined) throw adapterError(module.specifier, `has the wrong shape: ${fault}`);
  return { ...(described as Adapter), scorer: 'gauntlet scan', module };
}

async function describeLanguage(url: string, kit: Kit): Promise<unknown> {
  const { default: describe } = (await importModule(url)) as { default?: unknown };
  if (typeof describe !== 'function') {
    throw new Error('its default export must be a function that returns the adapter');
  }
  return (describe as (kit: Kit) => unknown)(kit);
}
