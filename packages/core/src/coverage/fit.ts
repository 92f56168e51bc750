import type { FileFacts } from '../contract/facts.ts';
import {
  indentEnd,
  lineAt,
  lineCount,
  lineEnd,
  lineText,
  type SourceText,
} from '../source-text.ts';
import { offsetOf, type FileProbes } from './probes.ts';
import type { FileRecord, Mark } from './report.ts';
import { isWithin } from './spans.ts';

/** Source maps and macros misplace a mark now and then. An edit misplaces all that follow it. */
const TOLERATED_SHARE_OF_STRAYS = 0.05;

/** How many more statements must line up, and within how many lines, to show a shift. */
const TELLING_GAIN = 2;
const FURTHEST_SHIFT = 20;

interface Placed {
  readonly record: FileRecord;
  readonly probes: FileProbes;
  readonly source: SourceText;
  readonly facts: FileFacts;
}

/** Says how a record fails to fit the source, if it does: it was then made from another text. */
export function misfit(placed: Placed): string | undefined {
  const { record, source } = placed;
  const beyond = record.statements.find((mark) => mark.line > source.lineStarts.length);
  if (beyond) return `it lists line ${beyond.line}, and the file has ${lineCount(source)}`;
  if (record.measure === 'blocks') return statementOutsideBlocks(placed);
  if (placed.facts.units.every((unit) => unit.statements.length === 0)) return undefined;
  if (record.measure !== 'lines') return tooMany(strayPositions(placed), record);
  const listed = new Set(record.statements.map((mark) => mark.line));
  return tooMany(strayLines(placed, listed), record) ?? shiftedLines(placed, listed);
}

function tooMany(strays: readonly Mark[], record: FileRecord): string | undefined {
  const [stray] = strays;
  if (!stray || strays.length <= TOLERATED_SHARE_OF_STRAYS * record.statements.length) return;
  return `it lists code on line ${stray.line} where there is none`;
}

function statementOutsideBlocks({ probes, source, facts }: Placed): string | undefined {
  const inBlocks = new Set(probes.statements.map((probe) => probe.offset));
  for (const { statements } of facts.units) {
    // The compiler leaves out whole functions that nothing can call, some labels and bare blocks.
    const outside = statements.find(
      (offset) => !inBlocks.has(offset) && !isLabelOrBrace(source, offset),
    );
    if (outside !== undefined && statements.some((offset) => inBlocks.has(offset))) {
      return `it lacks the statement on line ${lineAt(source, outside)}`;
    }
  }
  return undefined;
}

function isLabelOrBrace(source: SourceText, offset: number): boolean {
  const restOfLine = source.text.slice(offset, lineEnd(source, lineAt(source, offset)));
  return /^(\{|[\p{L}\p{N}_]+:(?!=))/u.test(restOfLine);
}

/** Some tools list every line that a statement spans, so only the ends of a run must be code. */
function strayLines(placed: Placed, listed: ReadonlySet<number>): Mark[] {
  const { record, source } = placed;
  if (listed.size >= lineCount(source)) return [];
  return record.statements.filter(
    ({ line }) => !(listed.has(line - 1) && listed.has(line + 1)) && holdsNoCode(placed, line),
  );
}

/** A docstring is a comment that runs, and some tools list it. */
function holdsNoCode({ source, facts }: Placed, line: number): boolean {
  const offset = indentEnd(source, line);
  if (offset === lineEnd(source, line)) return true;
  if (!isWithin(facts.comments, offset)) return false;
  return isWithin(facts.comments, offset - 1) || !/^\s*\w?["']/.test(lineText(source, line));
}

/**
 * Lines say less than positions, and a small edit leaves few strays. It shows all the same: some
 * line is out of place, and the report's last lines fit the statements better when moved together.
 */
function shiftedLines(placed: Placed, listed: ReadonlySet<number>): string | undefined {
  const { source, facts } = placed;
  const lastFirst = (lines: readonly number[]): number[] =>
    lines
      .filter((line) => !isWithin(facts.testSpans, indentEnd(source, line)))
      .sort((a, b) => b - a);
  const [lastOdd] = lastFirst(
    [...listed].filter((line) => !listed.has(line - 1) && cannotStartRun(placed, line)),
  );
  if (lastOdd === undefined) return undefined;
  const lines = lastFirst([...listed]);
  const offsets = facts.units.flatMap((unit) => unit.statements);
  const starts = new Set(offsets.map((offset) => lineAt(source, offset)));
  // Brackets also start a run after a type that was erased, so they need a statement to be missed.
  const listsNoCode = lines.some((line) => !listed.has(line - 1) && holdsNoCode(placed, line));
  const fitsMovedBy = (shift: number): boolean => {
    let gain = 0;
    let isBorneOut = listsNoCode;
    for (const line of lines) {
      if (holdsNoCode(placed, line + shift) && !listed.has(line - 1)) return false;
      gain += Number(starts.has(line + shift)) - Number(starts.has(line));
      isBorneOut ||= starts.has(line + shift) && !listed.has(line + shift);
      if (isBorneOut && gain >= TELLING_GAIN && line <= lastOdd) return true;
    }
    return false;
  };
  for (let distance = 1; distance <= FURTHEST_SHIFT; distance++) {
    if (fitsMovedBy(distance) || fitsMovedBy(-distance)) {
      return `its lines have moved away from the statements, as at line ${lastOdd}`;
    }
  }
  return undefined;
}

/** Brackets alone are listed after the code that they close, or for a body that is empty. */
function cannotStartRun(placed: Placed, line: number): boolean {
  const isBare = (at: number): boolean => /^[\s()[\]{};,]*$/.test(lineText(placed.source, at));
  if (holdsNoCode(placed, line)) return true;
  // A tool that skips comments and some brackets starts a new run after them.
  if (!isBare(line) || isBare(line - 1) || holdsNoCode(placed, line - 1)) return false;
  return !placed.facts.units.some((unit) => unit.endLine === line && unit.statements.length === 0);
}

function strayPositions({ record, source, facts }: Placed): Mark[] {
  return record.statements.filter((mark) => {
    const offset = offsetOf(record, source, mark);
    // A source map puts a call that the bundler rewrote one column early.
    const earliest = indentEnd(source, mark.line) - 1;
    if (offset > lineEnd(source, mark.line) || offset < earliest) return true;
    return isWithin(facts.comments, offset) || isInsideWord(source.text, offset);
  });
}

function isInsideWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w$/.test(text.slice(offset - 1, offset + 1));
}
