// What every format of an audit says, so that they cannot disagree.
import {
  groupBy,
  sum,
  type AuditReport,
  type AuditRow,
  type AuditTotals,
  type GradedFunction,
  type MutantRow,
  type NotMutated,
} from '@gauntlet/core';
import { percent, plural, shift } from '../text.ts';
import { coverageText } from '../wording.ts';

export const FIGURES = [
  '>CRAP',
  '>Complexity',
  '>Cognitive',
  '>Coverage',
  '>Killed',
  '>Survived',
  '>Not covered',
];

const REASONS: Readonly<Record<NotMutated['reason'], string>> = {
  mutant_budget: 'beyond --mutants',
  time_budget: 'not reached within --time',
  other_shard: 'left to other shards',
  skipped: 'ignored or pending in the mutation report',
  no_operator: 'with nothing that an operator changes',
  outside_function: 'of code outside every function',
  unmeasured: 'without coverage to go by',
  encoding: 'in files that are not UTF-8',
  not_in_report: 'without a mutant in the mutation report',
};

/** The cells under `FIGURES`, each as "before → after" where it changed. */
export function functionFigures(after: GradedFunction, before: GradedFunction | null): string[] {
  const verdicts =
    (status: 'killed' | 'survived') =>
    ({ mutation }: GradedFunction): string =>
      mutation.efficacy === null ? '-' : String(mutation[status]);
  const figures: ((row: GradedFunction) => string)[] = [
    ({ crap }) => crap.toFixed(1),
    ({ complexity }) => String(complexity),
    ({ cognitive }) => String(cognitive),
    coverageText,
    verdicts('killed'),
    verdicts('survived'),
    ({ mutation }) => String(mutation.not_covered),
  ];
  return figures.map((show) => shift(before, after, show));
}

/** Where a function came from, if that is worth saying. The name is the user's text. */
export function provenance(row: AuditRow, quote: (name: string) => string): string {
  const { before, change } = row;
  if (!before) return change ?? '';
  const name = quote(before.file === row.file ? before.func : `${before.file}::${before.func}`);
  if (change === 'split') return `split from ${name}`;
  return before.file === row.file && before.func === row.func ? '' : `was ${name}`;
}

export function auditTitle({ range, summary }: AuditReport): string {
  const functions = plural(summary.total, 'function');
  return range
    ? `${functions} changed from ${range.base.slice(0, 7)} to ${range.head.slice(0, 7)}`
    : functions;
}

export interface Total {
  readonly label: string;
  readonly value?: string;
  readonly note?: string;
}

const COUNTS = [
  ['killed', 'killed'],
  ['survived', 'survived'],
  ['timeout', 'timed out'],
  ['not_covered', 'not covered'],
  ['invalid', 'invalid'],
  ['not_run', 'not run'],
] as const;

export function auditTotals({ before, summary, floors }: AuditReport): Total[] {
  const figure = (show: (totals: AuditTotals) => string | number): string =>
    shift(before, summary, (totals) => String(show(totals)));
  const score = (label: string, name: 'efficacy' | 'mcover'): Total => {
    const floor = floors.find(({ metric }) => metric === `mutation_${name}`);
    const standing = floor?.met === null ? 'not measured against' : floor?.met ? 'meets' : 'UNDER';
    const value = figure(({ mutation }) => percent(mutation[name]));
    return { label, value, note: floor && `${standing} the floor of ${floor.floor}%` };
  };
  const counts = COUNTS.map(([key, label]) => `${figure((all) => all.mutation[key])} ${label}`);
  return [
    { label: 'Highest CRAP', value: figure((totals) => totals.max_crap.toFixed(1)) },
    { label: 'Highest complexity', value: figure((totals) => totals.max_complexity) },
    { label: 'Highest cognitive', value: figure((totals) => totals.max_cognitive) },
    { label: 'Coverage', value: figure((totals) => percent(totals.coverage)) },
    { label: 'Mutants', note: counts.join(', ') },
    score('Efficacy', 'efficacy'),
    score('Mutant coverage', 'mcover'),
  ];
}

export function totalText({ value, note }: Total): string {
  return [value, note].filter(Boolean).join(', ');
}

export const UNREACHED = 'Mutants that no test reaches';

/** One phrase for each reason. */
export function notMutatedPhrases({ not_mutated: entries }: AuditReport): string[] {
  return [...groupBy(entries, ({ reason }) => reason)].map(([reason, alike]) => {
    const mutants = sum(alike, (entry) => entry.mutants);
    const functions = plural(alike.length, reason === 'outside_function' ? 'piece' : 'function');
    const what = mutants === 0 ? functions : `${plural(mutants, 'mutant')} in ${functions},`;
    return `${what} ${REASONS[reason]}`;
  });
}

export function survivorsOf({ mutants }: AuditReport): MutantRow[] {
  return mutants.filter(({ status }) => status === 'survived');
}

/** The lines that hold mutants which no test reaches, by file. */
export function uncoveredLines({ mutants }: AuditReport): [file: string, lines: string][] {
  const uncovered = mutants.filter(({ status }) => status === 'not_covered');
  return [...groupBy(uncovered, ({ file }) => file)].map(([file, inFile]) => [
    file,
    [...new Set(inFile.map(({ line }) => line))].join(', '),
  ]);
}

/** A tab is harmless in a line of code, and would be escaped. */
export function diffLines({ diff }: MutantRow): string[] {
  return diff.replaceAll('\t', '  ').split('\n');
}
