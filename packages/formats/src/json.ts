import { messageOf } from '@gauntlet/core';

export type JsonObject = Readonly<Record<string, unknown>>;

// Reports run to hundreds of megabytes, so they are checked as they are read, not by a schema.

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is cut off or is not valid JSON (${messageOf(error)})`, { cause: error });
  }
}

export function object(value: unknown, what: string): JsonObject {
  if (typeof value === 'object' && value !== null && !Array.isArray(value))
    return value as JsonObject;
  throw new Error(`${what} is ${value === undefined ? 'missing' : 'not an object'}`);
}

export function list(value: unknown, what: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new Error(`${what} is ${value === undefined ? 'missing' : 'not a list'}`);
}
