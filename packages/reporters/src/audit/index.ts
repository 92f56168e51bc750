import type { AuditReport, FunctionDetail } from '@gauntlet/core';
import { htmlDocument } from '../html/document.ts';
import type { Paint } from '../terminal/table.ts';
import { json } from '../text.ts';
import { auditMarkdown } from './markdown.ts';
import { auditPage } from './page.ts';
import { auditTable } from './terminal.ts';

export { auditTitle } from './wording.ts';

export interface AuditRun {
  readonly report: AuditReport;
  readonly details: () => readonly FunctionDetail[];
  /** How many rows a table in a terminal shows. */
  readonly top: number;
}

export const AUDIT_FORMATS = {
  table: ({ report, top }, paint) => auditTable(report, paint, top),
  json: ({ report }) => json(report),
  markdown: ({ report }) => auditMarkdown(report),
  html: ({ report, details }) => htmlDocument(auditPage(report, details())),
} satisfies Record<string, (run: AuditRun, paint: Paint) => string | Promise<string>>;
