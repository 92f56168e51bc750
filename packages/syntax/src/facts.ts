import {
  ascending,
  lineCount,
  type Adapter,
  type FileFacts,
  type ParsedText,
  type SourceText,
  type SyntaxRules,
} from '@gauntlet/core';
import { CognitiveCounter } from './cognitive.ts';
import { searchForHatches } from './hatches/search.ts';
import { Outline } from './outline.ts';
import { picking, runPass, visiting, type Visitor } from './pass.ts';
import { testReader } from './test-code/reader.ts';
import { finishUnits } from './units.ts';

export function extractFacts(
  parsed: ParsedText,
  source: SourceText,
  adapter: Adapter,
  isTestFile: boolean,
): FileFacts {
  const { syntax: rules, cognitive: cognitiveRules } = adapter;
  const { root } = parsed;
  const file = rules.file?.(root) ?? {};
  const outline = new Outline(source.text.length, { ...file, isTest: isTestFile || file.isTest });
  const cognitive = new CognitiveCounter(outline);
  const hatches = searchForHatches(adapter, root, source, outline);
  const tests = testReader(adapter.tests, source, isTestFile);
  const lost = parsed.text === parsed.original ? [] : (rules.lostComments?.(parsed) ?? []);
  const comments = lost.flatMap(({ startIndex, endIndex }) => [startIndex, endIndex]);
  runPass(root, [
    ...counting(rules, outline),
    picking(rules.comments, (comment) => comments.push(comment.startIndex, comment.endIndex)),
    hatches.visitor,
    ...outlining(rules, outline),
    ...(cognitiveRules ? cognitive.visitors(cognitiveRules, rules.functions, source.text) : []),
    ...(tests?.visitors((node) => outline.isInTest(node)) ?? []),
  ]);
  comments.sort(ascending);
  return {
    lines: lineCount(source),
    units: finishUnits(outline.drafts, source, comments, root.tree.language, cognitive),
    comments,
    testSpans: outline.testSpans,
    modules: outline.modules,
    hatches: hatches.finish(comments, lost),
    ...(tests && { tests: tests.finish(comments) }),
  };
}

function outlining(rules: SyntaxRules, outline: Outline): Visitor[] {
  return [
    visiting(rules.scopes, (node, describe) => {
      const shape = describe(node);
      if (shape) outline.openScope(node, shape);
    }),
    visiting(rules.functions, (node, describe) => {
      const shape = describe(node);
      if (shape) outline.openFunction(node, shape);
    }),
  ];
}

/** These run before a node opens, so a nested function's definition is its parent's statement. */
function counting(rules: SyntaxRules, outline: Outline): Visitor[] {
  const { module } = outline;
  return [
    picking(rules.statements, (statement, at) => {
      if (!outline.isInTest(at)) outline.ownerOf(at).statements.push(statement.startIndex);
    }),
    picking(rules.branches, (branch, at) => {
      if (outline.isInTest(at)) return;
      const owner = outline.ownerOf(at);
      owner.branches.push(branch.startIndex);
      // Loose code runs on import, so only what is inside its branches says whether it is tested.
      if (owner === module && at.startIndex >= (module.measured.at(-1) ?? 0)) {
        module.measured.push(at.startIndex + 1, at.endIndex);
      }
    }),
  ];
}
