import {
  traceLineage,
  weakenedTests,
  type FileAtCommit,
  type Finding,
  type Identity,
} from '@gauntlet/core';
import { refuseBroken, type ParsedFile } from '../facts/sources.ts';
import type { Code } from '../survey/code.ts';
import { allowance } from '../survey/layout.ts';
import type { Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';
import { identitiesIn } from './history.ts';

export function testFindings(workspace: Workspace, code: Code, base: Base): Finding[] {
  const { folder, config } = workspace;
  // The tests in a file that no longer parses would all seem gone.
  const parsedBefore = new Set(base.files.map(({ path }) => path));
  refuseBroken(
    code.brokenTests.filter(({ path }) => parsedBefore.has(path)),
    folder,
  );
  if (base.files.length === 0) return [];

  const functionsIn = (files: readonly ParsedFile[]): Identity[] =>
    files
      .filter(({ isTest, path }) => !isTest && base.snapshot.changed.has(path))
      .flatMap((file) => identitiesIn(workspace, file));
  const atCommit = ({ path, facts }: ParsedFile): FileAtCommit => ({
    path: path.slice(folder.length),
    facts,
  });
  const weakened = weakenedTests({
    before: base.files.map(atCommit),
    after: code.files.map(atCommit),
    changedFiles: base.changedFiles,
    deletedFunctions: traceLineage(functionsIn(base.files), functionsIn(code.files)).removed.map(
      ({ name }) => name,
    ),
  });
  const isAllowed = allowance(config);
  return weakened
    .filter(({ file }) => code.isInScope(file))
    .map(({ file, line, name, reason, fix }) => {
      return {
        kind: 'test',
        file,
        line,
        func: name,
        before: null,
        after: null,
        reason,
        fix,
        allowed: isAllowed(file, name),
      };
    });
}
