import { countUpTo } from '../collections.ts';
import type { FileFacts, Unit } from '../contract/facts.ts';
import { indentEnd, lineAt, lineEnd, lineStart, type SourceText } from '../source-text.ts';
import type { FileRecord, Mark, Measure } from './report.ts';

/** A report's mark, placed in the source. */
export interface Probe {
  readonly offset: number;
  readonly line: number;
  readonly hit: boolean;
  /** The report gave no column, and the offset is that of the line's first code. */
  readonly wholeLine: boolean;
  readonly id: string | undefined;
}

export interface FileProbes {
  readonly measure: Measure;
  readonly statements: readonly Probe[];
  readonly branches: readonly Probe[];
  readonly calls: readonly Probe[];
}

/**
 * The id of a call that is inferred from a line's jump out of a function. That function may be a
 * lambda in a signature, so it is evidence only for a body that starts on the same line.
 */
export const SAME_LINE_RETURN = 'same-line return';

export function placeRecord(record: FileRecord, source: SourceText, facts: FileFacts): FileProbes {
  const place = (mark: Mark): Probe => ({
    offset: offsetOf(record, source, mark),
    line: mark.line,
    hit: mark.hit,
    wholeLine: mark.column === undefined,
    id: mark.id,
  });
  const statements = (): Probe[] => {
    if (record.measure === 'blocks') return statementsInBlocks(record, source, facts);
    if (record.measure === 'lines') return lineProbes(record.statements, source);
    return record.statements.map(place);
  };
  const isEvidence = ({ id, line }: Mark): boolean =>
    id !== SAME_LINE_RETURN ||
    facts.units.some((unit) => unit.line === line && hasBodyOnItsLine(unit, source));
  return {
    measure: record.measure,
    statements: statements(),
    branches: record.branches.map(place),
    calls: record.calls.filter(isEvidence).map(place),
  };
}

function hasBodyOnItsLine({ line, statements: [first] }: Unit, source: SourceText): boolean {
  return first !== undefined && lineAt(source, first) === line;
}

/** A column past the end of its line gives an offset past it too, which `misfit` looks for. */
export function offsetOf(
  record: FileRecord,
  source: SourceText,
  { line, column }: Pick<Mark, 'line' | 'column'>,
): number {
  if (column === undefined) return indentEnd(source, line);
  let offset = lineStart(source, line);
  if (!record.byteColumns) return offset + column;
  const end = lineEnd(source, line);
  let bytesLeft = column;
  while (bytesLeft > 0 && offset < end) bytesLeft -= utf8Length(source.text.charCodeAt(offset++));
  return offset + Math.max(bytesLeft, 0);
}

function utf8Length(codeUnit: number): number {
  if (codeUnit < 0x80) return 1;
  const isHalfOfPair = codeUnit >= 0xd800 && codeUnit < 0xe000;
  return codeUnit < 0x800 || isHalfOfPair ? 2 : 3;
}

/** One probe for each line, hit when any mark on the line is. */
export function lineProbes(marks: readonly Mark[], source: SourceText): Probe[] {
  const hits = new Map<number, boolean>();
  for (const { line, hit } of marks) hits.set(line, hit || hits.get(line) === true);
  const probes: Probe[] = [];
  hits.forEach((hit, line) => {
    probes.push({ offset: indentEnd(source, line), line, hit, wholeLine: true, id: undefined });
  });
  return probes;
}

/**
 * How much a block says of a statement, and one more if it ran. A jump label counts in the block
 * that ends at it, unless another holds it.
 */
const AT_THE_END = 2;
const INSIDE = 4;

/** Statements come from the tree, because the counts in blocks vary with the compiler's version. */
function statementsInBlocks(record: FileRecord, source: SourceText, facts: FileFacts): Probe[] {
  const offsets = Uint32Array.from(facts.units.flatMap((unit) => unit.statements)).sort();
  const evidence = new Uint8Array(offsets.length);
  for (const block of record.statements) {
    const end = offsetOf(record, source, block.end ?? block);
    let index = countUpTo(offsets, offsetOf(record, source, block) - 1);
    for (; (offsets[index] ?? Infinity) <= end; index++) {
      const place = offsets[index] === end ? AT_THE_END : INSIDE;
      evidence[index] = Math.max(evidence[index] ?? 0, place + Number(block.hit));
    }
  }
  const probes: Probe[] = [];
  offsets.forEach((offset, index) => {
    const strongest = evidence[index];
    if (!strongest || offset === offsets[index - 1]) return;
    const hit = strongest % 2 === 1;
    probes.push({ offset, line: lineAt(source, offset), hit, wholeLine: false, id: undefined });
  });
  return probes;
}
