import * as v from 'valibot';
import { describeIssue } from '../validation.ts';

/** What is wrong with a value that should be an `Adapter`, where no compiler has checked it. */
export function adapterFault(value: unknown): string | undefined {
  const result = v.safeParse(adapterShape(), value);
  return result.success ? undefined : describeIssue(result.issues[0]);
}

/** Built on demand, because most runs load no adapter. */
function adapterShape(): v.GenericSchema {
  const text = v.pipe(v.string(), v.nonEmpty('it must not be empty'));
  const texts = v.array(text);
  const some = (item: v.GenericSchema): v.GenericSchema =>
    v.pipe(v.array(item), v.nonEmpty('it must not be empty'));
  const pattern = v.pipe(
    v.instance(RegExp),
    v.check(({ flags }) => !/[gy]/.test(flags), 'it must not have the flag g or y'),
  );
  const rules = v.record(text, v.function());
  const pickers = v.record(text, v.union([v.literal(true), v.function()]));
  return v.object({
    id: text,
    name: text,
    dialects: some(
      v.object({
        extensions: some(
          v.pipe(
            text,
            v.check((ending) => ending.startsWith('.'), 'it must start with a dot'),
          ),
        ),
        grammar: v.pipe(
          text,
          v.check((url) => url.startsWith('file:'), 'it must be a file: URL'),
        ),
      }),
    ),
    files: v.object({ manifests: texts, tests: pattern, leftOut: v.record(text, pattern) }),
    syntax: v.object({
      functions: rules,
      scopes: rules,
      branches: pickers,
      statements: pickers,
      comments: pickers,
    }),
    cognitive: v.optional(
      v.object({
        structures: rules,
        interruptions: pickers,
        logic: v.object({ operators: texts, expressions: texts, groups: texts }),
        recursion: v.object({ calls: rules, ownCallees: v.function() }),
      }),
    ),
    hatches: v.optional(
      v.object({
        commentTypes: texts,
        comments: v.array(v.object({ kind: text, pattern: v.instance(RegExp) })),
        code: v.array(v.object({ listed: v.array(v.unknown()), find: v.function() })),
        subjects: pattern,
      }),
    ),
    tests: v.optional(
      v.object({
        collectedFrom: v.function(),
        definitions: rules,
        assertions: rules,
        bindings: v.record(text, v.strictTuple([text, text])),
        conditionals: v.record(text, text),
        returns: texts,
        strings: texts,
        tables: texts,
        inertWords: pattern,
      }),
    ),
    mutation: v.optional(
      v.object({
        operators: v.array(rules),
        canary: v.function(),
        stages: v.function(),
        invalid: pattern,
        notLoadedHint: text,
      }),
    ),
    coverage: v.object({
      formats: some(v.object({ name: text, recognises: v.function(), read: v.function() })),
      defaultReport: text,
      command: v.function(),
    }),
  });
}
