import {
  auditSchema,
  baselineEntrySchema,
  baselineHatchSchema,
  baselineHeaderSchema,
  checkSchema,
  configSchema,
  diffSchema,
  explainSchema,
  hatchesSchema,
  scanSchema,
  scorerSchema,
  thresholdsSchema,
} from '@gauntlet/core';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Generator } from '../render.ts';

interface Published {
  /** What it describes, in markdown. */
  readonly of: string;
  readonly schema: v.GenericSchema;
}

export const SCHEMAS: Readonly<Record<string, Published>> = {
  scorer: { of: "A scorer's `--format json`", schema: scorerSchema },
  scan: { of: '`gauntlet scan --format json`', schema: scanSchema },
  explain: { of: '`gauntlet explain --format json`', schema: explainSchema },
  check: { of: '`gauntlet check --format json`', schema: checkSchema },
  diff: { of: '`gauntlet diff --format json`', schema: diffSchema },
  hatches: { of: '`gauntlet hatches --format json`', schema: hatchesSchema },
  audit: { of: '`gauntlet audit --format json`', schema: auditSchema },
  config: { of: '`.gauntlet/config.yml`', schema: configSchema },
  thresholds: { of: '`.gauntlet/thresholds.yml`', schema: thresholdsSchema },
  baseline: {
    of: 'One line of `.gauntlet/baseline.jsonl`',
    schema: v.union([baselineHeaderSchema, baselineEntrySchema, baselineHatchSchema]),
  },
};

export function schemaFile(name: string): string {
  return `schemas/${name}.schema.json`;
}

export const schemas: readonly Generator[] = Object.entries(SCHEMAS).map(
  ([name, { of, schema }]) => ({
    file: schemaFile(name),
    content() {
      // A JSON Schema cannot run a check, and JSON holds only finite numbers.
      const { $schema, ...rest } = toJsonSchema(schema, { ignoreActions: ['check', 'finite'] });
      return JSON.stringify({ $schema, title: of.replaceAll('`', ''), ...rest });
    },
  }),
);
