import { codeIn, DamagedSource, type SyntaxNode } from '@gauntlet/core';

/**
 * The statements of a block or module. The grammar accepts any indentation, and would give a
 * misplaced statement to the wrong function, so this refuses what Python itself does.
 */
export function alignedStatements(body: SyntaxNode): SyntaxNode[] {
  const statements = codeIn(body);
  const column = body.type === 'module' ? 0 : statements[0]?.startPosition.column;
  if (column === undefined) {
    const offset = (body.parent ?? body).startIndex;
    throw new DamagedSource({ offset, reason: 'syntax error: expected an indented block' });
  }
  const stray = statements.find(
    (statement) => statement.startPosition.column !== column && startsLine(statement, body),
  );
  if (!stray) return statements;
  const reason = 'syntax error: the indentation does not match the block';
  throw new DamagedSource({ offset: stray.startIndex, reason });
}

/** Not after a `;`, a form feed or a line that is continued. */
function startsLine(statement: SyntaxNode, body: SyntaxNode): boolean {
  const end = statement.startIndex - body.startIndex;
  const start = end - statement.startPosition.column;
  return /^[^\\]?\n[ \t]*$/.test(body.text.slice(Math.max(start - 2, 0), end));
}
