import { SEVERITIES, type Change, type FunctionRow, type NonEmpty } from '@gauntlet/core';
import { byFix, notesOf, type Note } from '../notes.ts';
import { fromTop, riskiestOf, type GateRun, type Report, type ScanRun } from '../report.ts';
import { percent, place, plural } from '../text.ts';
import {
  changeFigures,
  changesCount,
  coverageText,
  findingsCount,
  formerName,
  gainsOf,
  groupFigures,
  notableChanges,
  ONLY_A_PERSON,
  scanFigures,
  UNRECORDED,
  verdictOf,
} from '../wording.ts';
import { code, prose, tableHead, tableRow } from './inline.ts';

/** A paragraph, or the head of a list that may be cut short. An empty list is left out. */
export interface Section {
  readonly head: readonly string[];
  readonly rows?: readonly string[];
  /** How many rows there are, when these are not all. */
  readonly total?: number;
  /** The label that it is folded under. */
  readonly fold?: string;
}

const TITLES = {
  PASS: '✅ gauntlet passed',
  FAIL: '❌ gauntlet failed',
  'WOULD FAIL': '⚠️ gauntlet check would fail',
};

const FIGURES = ['>Risk', '>CRAP', '>Complexity', '>Cognitive', '>Coverage'];

export function sectionsOf(report: Report): Section[] {
  return report.command === 'scan' ? scanSections(report) : gateSections(report);
}

function gateSections(run: GateRun): Section[] {
  const { result } = run;
  const notes = notesOf(run);
  const allowed = notes.filter(({ level }) => level === 'allowed');
  const changes = notableChanges(result.changes);
  const gains = gainsOf(result);
  return [
    paragraph(`## ${TITLES[verdictOf(run)]}: ${findingsCount(result)}`),
    paragraph(changesCount(result)),
    { head: [], rows: byFix(notes.filter(({ level }) => level !== 'allowed')).map(noteItem) },
    paragraph(notes.some(({ needsPerson }) => needsPerson) ? ONLY_A_PERSON : ''),
    paragraph(gains && `**Improved:** ${gains}`),
    { fold: `${allowed.length} allowed`, head: [], rows: byFix(allowed).map(noteItem) },
    {
      fold: run.command === 'check' ? plural(changes.length, 'changed function') : undefined,
      head: tableHead(['Status', 'Function', ...FIGURES]),
      rows: changes.map((change) => changeRow(change, run)),
    },
    {
      fold: `${result.unrecorded.length} unrecorded`,
      head: [`These were ${UNRECORDED}`, ''],
      rows: result.unrecorded.map(
        (each) => `- ${site(each, run)}${each.hatch ? ` (${each.hatch})` : ''}`,
      ),
    },
  ];
}

function scanSections(run: ScanRun): Section[] {
  const { summary, groups } = run.result;
  const severities = SEVERITIES.toReversed().map((name) => `${summary.severity[name]} ${name}`);
  return [
    paragraph(`## gauntlet: ${plural(summary.total, 'function')}, ${scanFigures(run.result)}`),
    paragraph(`Severity: ${severities.join(', ')}.`),
    {
      head: tableHead(['Severity', 'Function', ...FIGURES, '>Branches']),
      rows: riskiestOf(run).map((row) => functionRow(row, run)),
      total: summary.total,
    },
    {
      head: tableHead(['Group', '>Functions', '>Coverage', '>Highest CRAP', '>High or critical']),
      rows: groups.map((group) => tableRow([code(group.name), ...groupFigures(group)])),
    },
  ];
}

function paragraph(text: string): Section {
  return { head: text === '' ? [] : [text] };
}

function noteItem(notes: NonEmpty<Note>): string {
  const [note] = notes;
  const rules = [...new Set(notes.map(({ rule }) => `**${rule}**`))].join(', ');
  const reasons = notes.map(reasonText).join('; ');
  const what = `- ${rules} ${site(note, { folder: '' })}: ${reasons}`;
  return note.level === 'allowed' ? what : `${what}<br>**Fix:** ${prose(note.fix)}`;
}

/** A hatch's reason ends in its line of source, which reads best as one piece of code. */
function reasonText({ rule, reason }: Note): string {
  const [, sentence = '', source] = (rule === 'hatch' && /^(.*?: )(.+)$/s.exec(reason)) || [];
  return source === undefined ? prose(reason) : prose(sentence) + code(source);
}

function changeRow(change: Change, run: GateRun): string {
  const former = formerName(change);
  const name = site(change, run) + (former ? `, was ${code(former)}` : '');
  return tableRow([change.status, name, ...changeFigures(change)]);
}

function functionRow(row: FunctionRow, run: ScanRun): string {
  return tableRow([
    row.severity,
    site(row, run) + (row.allowed ? ' (allowed)' : ''),
    row.risk.toFixed(1),
    row.pass ? row.crap.toFixed(1) : `**${row.crap.toFixed(1)}**`,
    String(row.complexity),
    String(row.cognitive),
    coverageText(row),
    percent(row.branch_coverage),
  ]);
}

function site(
  { file, line, func }: Pick<Change, 'file' | 'line'> & Pick<Note, 'func'>,
  run: Pick<Report, 'folder'>,
): string {
  const where = code(place({ file: fromTop(run, file), line }));
  return func ? `${code(func)} in ${where}` : where;
}
