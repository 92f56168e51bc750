import { notesOf, noteText } from '../notes.ts';
import type { Report } from '../report.ts';
import { json } from '../text.ts';
import { withFingerprints } from './fingerprints.ts';

const SEVERITIES = { error: 'major', warning: 'minor', allowed: 'info' };

export function codeQualityReport(report: Report): string {
  return json(
    withFingerprints(notesOf(report)).map((note) => ({
      description: noteText(note),
      check_name: `gauntlet/${note.rule}`,
      fingerprint: note.fingerprint,
      severity: SEVERITIES[note.level],
      location: { path: note.file, lines: { begin: note.line } },
    })),
  );
}
