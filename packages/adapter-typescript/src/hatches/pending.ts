import {
  argumentsOf,
  parentOf,
  REACH,
  type CodeHatches,
  type FoundHatch,
  type HatchFile,
  type SyntaxNode,
} from '@gauntlet/core';
import { isString, outermost } from './chains.ts';
import { Runners, TOOLS, wordsIn } from './runners.ts';
import { scopeDeclaring } from './scopes.ts';

const NAMES = ['it', 'test', 'specify', 'describe'];
const PLAIN_CALL = new RegExp(`^(${NAMES.join('|')})(\\.(concurrent|sequential|serial))?$`);
/** Passes over most tests that have a body, without a visit to the tree. */
const BEFORE_LONE_TITLE = /(?=[.\w]*\(\s*(['"`])(?:\\.|(?!\1)[^\\])*\1,?\s*\))/;

/** A test with a title and no body is pending: the run lists it, and passes. */
export const pendingTests: CodeHatches = {
  listed: [{ kind: 'skip', tools: TOOLS, spellings: ["it('no body')"] }],
  find,
};

function find(file: HatchFile): FoundHatch[] {
  if (!file.isTest) return [];
  const runners = new Runners(file);
  const names = wordsIn([...NAMES, ...runners.aliases.keys()]);
  const heads = file.nodesAt(new RegExp(names.source + BEFORE_LONE_TITLE.source, 'g'));
  return heads.flatMap((head) => {
    const call = outermost(head);
    if (!isTitleAlone(call) || isOwnHelper(head, runners)) return [];
    const callee = runners.namesOf(call)?.join('.') ?? '';
    if (!PLAIN_CALL.test(callee)) return [];
    const reach = callee.startsWith('describe') ? REACH.block : REACH.item;
    // As the modifier that says the same, so that spelling it out adds nothing.
    return { kind: 'skip', directive: 'todo', reach, node: head };
  });
}

function isTitleAlone(call: SyntaxNode): boolean {
  const isStatement = parentOf(call)?.type === 'expression_statement';
  return isStatement && call.type === 'call_expression' && argumentsOf(call).every(isString);
}

/** Many suites have a `test('input')` of their own. */
function isOwnHelper(name: SyntaxNode, runners: Runners): boolean {
  return !runners.aliases.has(name.text) && scopeDeclaring(name) !== undefined;
}
