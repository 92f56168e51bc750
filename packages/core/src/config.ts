import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { sum } from './collections.ts';
import { HATCH_KINDS } from './contract/hatches.ts';
import { COMPONENTS, DEFAULT_WEIGHTS, type Weights } from './score/risk.ts';
import { parseYaml } from './validation.ts';

const text = v.pipe(v.string(), v.nonEmpty('it must not be empty'));
const texts = v.array(text);
/** A change can edit the config, and must not make us write just anywhere. */
const ownFile = v.pipe(
  text,
  v.check(
    (path) => !/^([a-z]:)?[\\/]|(^|[\\/])\.(\.|git)([\\/]|$)/i.test(path),
    "it must be a file inside the gate's folder",
  ),
);
const oneOrMore = v.union([text, v.pipe(texts, v.nonEmpty('it must not be empty'))]);
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(schema, v.description(description));
}

export const projectSchema = v.strictObject({
  dir: v.optional(described(text, "The project's folder."), '.'),
  language: described(text, "An adapter's id, such as `go`."),
  coverage: v.optional(described(oneOrMore, 'Its reports, or `none`. Detected when left out.')),
  test_command: v.optional(described(text, 'The command that writes its reports, run in `dir`.')),
});

const weights = v.pipe(
  v.strictObject(v.entriesFromList(COMPONENTS, v.optional(amount))),
  v.check((given) => total({ ...DEFAULT_WEIGHTS, ...given }) > 0, 'one weight must be above 0'),
);

export const configSchema = v.strictObject({
  paths: v.optional(described(texts, 'The folders and files to score.'), ['.']),
  include: v.optional(
    described(texts, 'Globs. When there are any, only files that match one are scored.'),
    [],
  ),
  exclude: v.optional(described(texts, 'Globs of files to leave out.'), []),
  allow: v.optional(
    described(texts, '`GLOB` or `GLOB::FUNCTION`: reported, and never failing.'),
    [],
  ),
  groups: v.optional(
    described(v.record(text, oneOrMore), 'Globs by name, for totals in `scan`.'),
    {},
  ),
  projects: v.optional(described(v.array(projectSchema), 'The projects. Detected when left out.')),
  adapters: v.optional(described(texts, 'Modules that add a language.'), []),
  baseline: v.optional(described(ownFile, 'The baseline file.'), '.gauntlet/baseline.jsonl'),
  auto_coverage: v.optional(
    described(v.boolean(), 'Run the tests when a report is missing or stale.'),
    false,
  ),
  allow_missing_coverage: v.optional(
    described(v.boolean(), 'Treat a project whose report is missing as unmeasured.'),
    false,
  ),
  missing_coverage: v.optional(
    described(
      v.picklist(['pessimistic', 'optimistic', 'skip']),
      'A function without data scores 0% (`pessimistic`) or 100% (`optimistic`), or is left out (`skip`).',
    ),
    'pessimistic',
  ),
  weights: v.optional(described(weights, "The components' weights, scaled to make 1."), {}),
  churn_window_days: v.optional(
    described(v.pipe(amount, v.integer(), v.minValue(1)), 'How far back churn counts.'),
    90,
  ),
  fail_new_above: v.optional(described(amount, 'The highest risk of a new function.'), 50),
  fail_new_crap_above: v.optional(
    described(amount, 'The highest CRAP of a new function, and of one that grows.'),
    30,
  ),
  fail_regression_above: v.optional(
    described(amount, 'How far risk may grow, with more untested code.'),
    5,
  ),
  fail_crap_regression_above: v.optional(
    described(amount, 'How far a CRAP over `fail_new_crap_above` may grow.'),
    5,
  ),
  fail_component_regression_above: v.optional(
    described(amount, 'How far one component may grow.'),
    15,
  ),
  component_regression_gate: v.optional(
    described(v.boolean(), 'Whether one component alone can fail a change.'),
    true,
  ),
  fail_existing_above: v.optional(
    described(amount, 'The highest risk of any function, old or new.'),
  ),
  hatches: v.optional(
    described(
      v.strictObject(v.entriesFromList(HATCH_KINDS, v.optional(v.boolean(), true))),
      'Set a kind of hatch to `false` to stop counting it.',
    ),
    {},
  ),
  forbid_only: v.optional(
    described(v.boolean(), 'Whether one focused test fails, even an old one.'),
    true,
  ),
});

type WrittenConfig = v.InferOutput<typeof configSchema>;

export type Config = Readonly<Omit<WrittenConfig, 'weights'> & { weights: Weights }>;

export type ProjectConfig = v.InferOutput<typeof projectSchema>;

export const NO_COVERAGE = 'none';

/** With every default filled in. An empty text gives the defaults alone. */
export function parseConfig(yaml: string, file: string): Config {
  const config = parseYaml(configSchema, yaml, file);
  const given = { ...DEFAULT_WEIGHTS, ...config.weights };
  const scaled = COMPONENTS.map((name) => [
    name,
    Number((given[name] / total(given)).toPrecision(12)),
  ]);
  return { ...config, weights: Object.fromEntries(scaled) as Weights };
}

function total(given: Weights): number {
  return sum(COMPONENTS, (name) => given[name]);
}

const NEW_CONFIG = `# Every key is optional. \`gauntlet config show\` prints them all, with their values.
# A change that weakens this file fails \`gauntlet check\` until a person approves it.
`;

/** A config's text, or a new one's, with these projects added. Its comments stay. */
export function configWithProjects(
  yaml: string | undefined,
  projects: readonly ProjectConfig[],
): string {
  if (projects.length === 0) return yaml ?? NEW_CONFIG;
  const document = parseDocument(yaml ?? NEW_CONFIG);
  document.set('projects', projects);
  return document.toString({ flowCollectionPadding: false });
}
