import {
  complexityOf,
  isScored,
  NO_COVERAGE,
  traceHistory,
  type BaseFunction,
  type History,
  type Identity,
  type Subject,
  type Unit,
} from '@gauntlet/core';
import type { ParsedFile } from '../facts/sources.ts';
import { ownerAmong } from '../project.ts';
import { allowance } from '../survey/layout.ts';
import { candidatePlaces } from '../survey/detect.ts';
import type { Workspace } from '../survey/workspace.ts';
import type { Base } from './base.ts';

export function historyOf(workspace: Workspace, base: Base, subjects: readonly Subject[]): History {
  const sources = base.files.filter((file) => !file.isTest);
  const projectOf = ownerAmong(sources.length === 0 ? [] : candidatePlaces(workspace, base.layout));
  const isAllowed = allowance(base.config);
  const before = sources.flatMap((parsed) => {
    const project = projectOf(parsed);
    if (!project) return [];
    const hasCoverage =
      project.written?.coverage !== NO_COVERAGE && !base.config.allow_missing_coverage;
    return identitiesIn(workspace, parsed).map(({ unit, ...identity }): BaseFunction => ({
      ...identity,
      lines: unit.endLine - unit.line + 1,
      statementCount: unit.statements.length,
      isMeasurable: hasCoverage && !parsed.isConditional && !unit.isConditional,
      isAllowed: isAllowed(identity.file, unit.name),
    }));
  });
  return traceHistory(before, subjects, base);
}

export function identitiesIn(
  { folder }: Workspace,
  { path, facts }: ParsedFile,
): (Identity & { readonly unit: Unit })[] {
  const file = path.slice(folder.length);
  return facts.units.filter(isScored).map((unit) => ({
    file,
    name: unit.name,
    complexity: complexityOf(unit),
    fingerprint: unit.fingerprint,
    unit,
  }));
}
