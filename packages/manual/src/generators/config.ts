import { configSchema, parseConfig, projectSchema } from '@gauntlet/core';
import * as v from 'valibot';
import { code, table } from '../markdown.ts';
import type { Generator } from '../render.ts';

export const config: Generator = {
  file: 'docs/config.md',
  regions: {
    keys: () => keysOf(configSchema.entries, parseConfig('', 'the defaults')),
    'project-keys': () => keysOf(projectSchema.entries, v.getDefaults(projectSchema)),
  },
};

function keysOf(entries: v.ObjectEntries, defaults: Readonly<Record<string, unknown>>): string {
  const rows = Object.entries(entries).map(([key, schema]) => {
    const described = 'wrapped' in schema ? (schema.wrapped as v.GenericSchema) : schema;
    return [code(key), shown(defaults[key]), v.getDescription(described) ?? ''];
  });
  return table(['Key', 'Default', 'Meaning'], rows);
}

function shown(value: unknown): string {
  const isTable = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isTable) return value === undefined ? '' : code(JSON.stringify(value).replaceAll('"', ''));
  return Object.entries(value)
    .map(([key, each]) => code(`${key}: ${String(each)}`))
    .join(', ');
}
