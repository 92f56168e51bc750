import { notesOf, noteText, RULES, type Note } from '../notes.ts';
import type { Report } from '../report.ts';
import { json } from '../text.ts';
import { withFingerprints } from './fingerprints.ts';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', allowed: 'note' };

export function sarifLog(report: Report): string {
  const rules = Object.entries(RULES).map(([id, text]) => ({ id, shortDescription: { text } }));
  const results = withFingerprints(notesOf(report)).map((note) => ({
    ruleId: note.rule,
    level: LEVELS[note.level],
    message: { text: literal(noteText(note)) },
    locations: [locationOf(note)],
    partialFingerprints: { 'gauntlet/v1': note.fingerprint },
    suppressions: note.level === 'allowed' ? [{ kind: 'external', status: 'accepted' }] : [],
  }));
  return json({
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'gauntlet', version: report.version, rules } }, results }],
  });
}

function locationOf({ file, line, func }: Note): object {
  const uri = file.split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri, uriBaseId: '%SRCROOT%' },
      region: { startLine: line },
    },
    logicalLocations: func === null ? [] : [{ name: func, kind: 'function' }],
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
