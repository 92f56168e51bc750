import * as v from 'valibot';
import { parse, stringify } from 'yaml';
import { GauntletError, messageOf } from './errors.ts';

export function parseYaml<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  file: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, yamlValue(text, file) ?? {});
  if (result.success) return result.output;
  throw new GauntletError(`${file}: ${describeIssue(result.issues[0])}.`, 'Correct that key.');
}

function yamlValue(text: string, file: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    const [cause = ''] = messageOf(error).split('\n');
    throw new GauntletError(
      `${file} is not valid YAML: ${cause.replace(/:$/, '')}.`,
      'Correct it, or restore it from git.',
    );
  }
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue) ?? 'the top level';
  if (issue.expected === 'never') return `unknown key ${key}`;
  if (issue.received === 'undefined') return `${key} is missing`;
  if (issue.expected === null) return `${key}: ${issue.message}`;
  return `${key} must be ${issue.expected}, and is ${issue.received}`;
}

export function toYaml(value: unknown): string {
  return stringify(value);
}
