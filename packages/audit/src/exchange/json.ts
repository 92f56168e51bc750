import { describeIssue, GauntletError, messageOf } from '@gauntlet/core';
import { readText } from '@gauntlet/engine';
import * as v from 'valibot';

export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  path: string,
  { what, fix }: { readonly what: string; readonly fix: string },
): v.InferOutput<Schema> {
  const refuse = (cause: string): GauntletError =>
    new GauntletError(`The ${what} ${path} ${cause}.`, fix);
  const text = readText(path);
  if (text === undefined) throw refuse('is missing');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw refuse(`is empty, cut off or not JSON: ${messageOf(error)}`);
  }
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw refuse(`cannot be read: ${describeIssue(result.issues[0])}`);
}
