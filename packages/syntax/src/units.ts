import { append, ascending, lineAt, type SourceText, type Unit } from '@gauntlet/core';
import type { Language } from 'web-tree-sitter';
import type { CognitiveCounter } from './cognitive.ts';
import { fingerprinter } from './fingerprint.ts';
import type { Draft } from './outline.ts';

/** From this complexity on, a lambda is a unit of its own, so that code cannot hide in one. */
const STANDALONE_LAMBDA_COMPLEXITY = 6;

export function finishUnits(
  drafts: readonly Draft[],
  source: SourceText,
  comments: readonly number[],
  language: Language,
  cognitive: CognitiveCounter,
): Unit[] {
  const kept = foldLambdas(drafts, cognitive).filter(
    ({ kind, traits }) => kind === 'module' || !traits.isTest,
  );
  const indexes = new Map(kept.map((draft, index) => [draft, index]));
  const parentOf = (draft: Draft): Draft | undefined => {
    let { parent } = draft;
    while (parent && !indexes.has(parent)) parent = parent.parent;
    return parent;
  };
  const nested = new Map<Draft | undefined, Draft[]>();
  for (const draft of kept) append(nested, parentOf(draft), draft);
  const fingerprint = fingerprinter(source.text, comments, language);

  return kept.map((draft) => {
    const parent = parentOf(draft);
    const branches = draft.branches.sort(ascending);
    const statements = draft.statements.sort(ascending);
    return {
      kind: draft.kind,
      name: draft.name,
      parent: parent ? (indexes.get(parent) ?? 0) : -1,
      line: lineAt(source, parent ? draft.anchor : (branches[0] ?? 0)),
      endLine: lineAt(source, parent ? draft.end - 1 : (branches.at(-1) ?? 0)),
      start: draft.start,
      end: draft.end,
      measured: draft.measured,
      isExpression: draft.isExpression,
      isPublic: draft.traits.isPublic,
      isConditional: draft.traits.isConditional,
      branches,
      statements,
      cognitive: cognitive.scoreOf(draft),
      fingerprint: fingerprint(draft, nested.get(draft) ?? []),
    };
  });
}

/** Inner lambdas fold first, so that nesting simple ones cannot hide a complex one. */
function foldLambdas(drafts: readonly Draft[], cognitive: CognitiveCounter): Draft[] {
  const standing = drafts.toReversed().filter((draft) => {
    const { kind, branches, parent } = draft;
    if (kind !== 'lambda' || 1 + branches.length >= STANDALONE_LAMBDA_COMPLEXITY) return true;
    parent?.branches.push(...branches);
    cognitive.fold(draft);
    return false;
  });
  return standing.reverse();
}
