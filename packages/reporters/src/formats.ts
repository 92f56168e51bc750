import type { CheckReport } from '@gauntlet/core';
import { agentText } from './agent.ts';
import { githubAnnotations } from './ci/github.ts';
import { codeQualityReport } from './ci/gitlab.ts';
import { sarifLog } from './ci/sarif.ts';
import { htmlDocument } from './html/document.ts';
import { pageOf } from './html/page-of.ts';
import { markdown, prComment } from './markdown/document.ts';
import type { Report } from './report.ts';
import { gateTable } from './terminal/gate.ts';
import { scanTable } from './terminal/scan.ts';
import type { Paint } from './terminal/table.ts';
import { json } from './text.ts';

export interface Format {
  /** What it is for, as the manual says it. */
  readonly purpose: string;
  readonly render: (report: Report, paint: Paint) => string | Promise<string>;
}

const formats = {
  table: {
    purpose: 'A terminal. This is the default.',
    render: (report, paint) =>
      report.command === 'scan' ? scanTable(report, paint) : gateTable(report, paint),
  },
  json: {
    purpose: 'Your own scripts.',
    render: ({ command, result }) => json(command === 'check' ? withoutChanges(result) : result),
  },
  markdown: { purpose: 'A job summary, or any page.', render: markdown },
  'pr-comment': { purpose: 'One comment on a pull request, kept up to date.', render: prComment },
  github: { purpose: 'Annotations on the diff, in GitHub Actions.', render: githubAnnotations },
  sarif: { purpose: 'Code scanning and editors, as SARIF 2.1.0.', render: sarifLog },
  gitlab: { purpose: "GitLab's Code Quality report.", render: codeQualityReport },
  html: {
    purpose: 'One offline page, with the terrain, a table and the source.',
    render: (report) => htmlDocument(pageOf(report)),
  },
  agent: { purpose: 'A coding agent: what to fix, and where.', render: agentText },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;

/** The formats of `scan`, `check` and `diff`. */
export const FORMATS: Readonly<Record<FormatName, Format>> = formats;

export const FORMAT_NAMES = Object.keys(formats) as readonly FormatName[];

function withoutChanges({
  ceiling,
  base,
  findings,
  unrecorded,
  summary,
}: CheckReport): CheckReport {
  return { ceiling, base, findings, unrecorded, summary };
}
