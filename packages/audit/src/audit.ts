import {
  coverageSign,
  GauntletError,
  type AuditReport,
  type FunctionDetail,
  type GradedFunction,
  type Subject,
} from '@gauntlet/core';
import { detailsOf, shownPath, type Workspace } from '@gauntlet/engine';
import { withScratch } from '@gauntlet/mutation';
import { resolveRange, type Range } from './commits.ts';
import { deadline } from './deadline.ts';
import { readEarlierAudit } from './exchange/earlier.ts';
import { joinMutationReports } from './exchange/join.ts';
import { mutationReport } from './exchange/write.ts';
import { follow, type Followed } from './follow.ts';
import { grade } from './grade.ts';
import { mutate, type Mutation } from './mutate.ts';
import { reportOf, type Findings } from './report.ts';
import type { AuditRequest } from './request.ts';
import { commitSide, workTreeSide, type Setting, type Side } from './side.ts';

export interface Audit {
  readonly report: AuditReport;
  readonly details: () => FunctionDetail[];
  /** The same mutants in the mutation-testing-report schema. */
  readonly mutationReport: () => object;
}

export function audit(workspace: Workspace, request: AuditRequest): Promise<Audit> {
  return withScratch(workspace.tree.root, async (scratch) => {
    const setting = { workspace, request, scratch, timeUp: deadline(request.seconds) };
    const findings =
      request.range === undefined
        ? await auditPaths(setting)
        : await auditRange(setting, await resolveRange(workspace.tree, request.range));
    return {
      report: reportOf(findings, setting),
      details: () =>
        detailsOf(workspace, { ...findings.side, subjects: [...findings.grades.functions.keys()] }),
      mutationReport: () => mutationReport(findings.mutation, workspace),
    };
  });
}

async function auditPaths(setting: Setting): Promise<Findings> {
  const { workspace, request } = setting;
  const earlier = request.compare === undefined ? undefined : readEarlierAudit(request.compare);
  const side = await workTreeSide(setting);
  if (side.subjects.length === 0) {
    throw new GauntletError(
      `Found no function in ${request.paths.join(', ') || shownPath(workspace.root)}, so nothing was audited.`,
      'Name source files. Tests, vendored, generated and excluded files do not count.',
    );
  }
  const mutation = await mutationOf(side, side.subjects, setting);
  const grades = grade(workspace, side.subjects, mutation);
  if (!earlier) return { range: null, side, mutation, grades };
  const olds = earlier.functions.map((row) => ({ ...row, name: row.func }));
  const rows = new Map(olds.map((old, index) => [old, earlier.functions[index]]));
  const followed = translate(follow(olds, side.subjects), rows);
  return { range: null, side, mutation, grades, earlier: { ...followed, totals: earlier.summary } };
}

/** The base has half of each budget, and the head has whatever is left. */
async function auditRange(setting: Setting, range: Range): Promise<Findings> {
  const { workspace, request, timeUp } = setting;
  const started = performance.now();
  const base = await commitSide(setting, range.base);
  const head = await commitSide(setting, range.head);
  const { followed, olds, news } = touched(base.subjects, head.subjects);

  const secondsLeft = request.seconds - (performance.now() - started) / 1000;
  const half = request.mutationReports.length > 0 ? 0 : Math.floor(request.mutants / 2);
  const early = await mutate(base, olds, {
    ...setting,
    request: { ...request, mutants: half },
    timeUp: AbortSignal.any([timeUp, deadline(secondsLeft / 2)]),
  });
  const mutants = request.mutants - early.planned;
  const mutation = await mutationOf(head, news, { ...setting, request: { ...request, mutants } });
  const before = grade(workspace, olds, early);
  const earlier = { ...translate(followed, before.functions), totals: before.totals };
  return { range, side: head, mutation, grades: grade(workspace, news, mutation), earlier };
}

/** The functions that were written, edited, moved or removed, or whose coverage changed. */
function touched(
  base: readonly Subject[],
  head: readonly Subject[],
): { followed: Followed<Subject, Subject>; olds: Subject[]; news: Subject[] } {
  const followed = follow(base, head);
  const signOf = (each: Subject): string => [each.file, each.name, coverageSign(each)].join('\0');
  const news = head.filter((subject) => {
    const origin = followed.origins.get(subject);
    return origin?.change !== 'unedited' || signOf(origin.before) !== signOf(subject);
  });
  const parents = news.flatMap((subject) => followed.origins.get(subject)?.before ?? []);
  return { followed, olds: [...new Set([...parents, ...followed.removed])], news };
}

function mutationOf(side: Side, chosen: readonly Subject[], setting: Setting): Promise<Mutation> {
  const { mutationReports, range } = setting.request;
  return mutationReports.length > 0
    ? Promise.resolve(joinMutationReports(mutationReports, side, chosen, range === undefined))
    : mutate(side, chosen, setting);
}

function translate<Old>(
  { origins, removed }: Followed<Old, Subject>,
  rows: ReadonlyMap<Old, GradedFunction | undefined>,
): Followed<GradedFunction, Subject> {
  const translated = [...origins].flatMap(([subject, { before: old, change }]) => {
    const before = rows.get(old);
    return before ? [[subject, { before, change }] as const] : [];
  });
  return { origins: new Map(translated), removed: removed.flatMap((old) => rows.get(old) ?? []) };
}
