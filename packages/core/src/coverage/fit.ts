import type { FileFacts } from '../contract/facts.ts';
import { indentEnd, lineAt, lineCount, lineEnd, type SourceText } from '../source-text.ts';
import { offsetOf, type FileProbes } from './probes.ts';
import type { FileRecord, Mark } from './report.ts';
import { isWithin } from './spans.ts';

/** Source maps and macros misplace a mark now and then. An edit misplaces all that follow it. */
const TOLERATED_SHARE_OF_STRAYS = 0.05;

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
  const strays = record.measure === 'lines' ? strayLines(placed) : strayPositions(placed);
  const [stray] = strays;
  if (!stray || strays.length <= TOLERATED_SHARE_OF_STRAYS * record.statements.length) return;
  return `it lists code on line ${stray.line} where there is none`;
}

function statementOutsideBlocks({ probes, source, facts }: Placed): string | undefined {
  const inBlocks = new Set(probes.statements.map((probe) => probe.offset));
  for (const { statements } of facts.units) {
    // The compiler leaves out whole functions that nothing can call, but never part of one.
    const outside = statements.find((offset) => !inBlocks.has(offset));
    if (outside !== undefined && statements.some((offset) => inBlocks.has(offset))) {
      return `it lacks the statement on line ${lineAt(source, outside)}`;
    }
  }
  return undefined;
}

/** Some tools list every line that a statement spans, so only the ends of a run must be code. */
function strayLines({ record, source, facts }: Placed): Mark[] {
  const listed = new Set(record.statements.map((mark) => mark.line));
  if (listed.size >= lineCount(source)) return [];
  return record.statements.filter(({ line }) => {
    if (listed.has(line - 1) && listed.has(line + 1)) return false;
    const offset = indentEnd(source, line);
    return offset === lineEnd(source, line) || isWithin(facts.comments, offset);
  });
}

function strayPositions({ record, source, facts }: Placed): Mark[] {
  return record.statements.filter((mark) => {
    const offset = offsetOf(record, source, mark);
    if (offset > lineEnd(source, mark.line) || offset < indentEnd(source, mark.line)) return true;
    return isWithin(facts.comments, offset) || isInsideWord(source.text, offset);
  });
}

function isInsideWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w$/.test(text.slice(offset - 1, offset + 1));
}
