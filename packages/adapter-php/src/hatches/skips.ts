import {
  argumentsOf,
  calledSkip,
  conditionalSkip,
  field,
  fieldText,
  REACH,
  type CodeHatches,
  type FoundHatch,
  type SyntaxNode,
} from '@gauntlet/core';
import { attributeNamedBy } from './attributes.ts';

const PEST_TEST = /^\\?(it|test|describe|arch|todo)$/;
const PEST_GROUP = /^\\?(describe|beforeEach|pest|uses)$/;
const OWN_HELPER = /\bfunction\s+(?:it|test)\s*\(/;

export const phpUnit: CodeHatches = {
  listed: [
    {
      kind: 'skip',
      tools: 'PHPUnit',
      spellings: ['markTestSkipped()', 'markTestIncomplete()', '#[Requires…]'],
    },
    { kind: 'coverage-ignore', tools: 'PHPUnit', spellings: ['#[CodeCoverageIgnore]'] },
  ],
  find: ({ nodesAt }) => [
    ...nodesAt(/\bmarkTest(?:Skipped|Incomplete)\b/gi)
      .filter(isCalled)
      .map(markedTest),
    ...nodesAt(
      /\b(?:CodeCoverageIgnore|Requires(?:Php\w*|OperatingSystem\w*|Function|Method|Setting|EnvironmentVariable))\b/g,
    )
      .filter(attributeNamedBy)
      .map(attribute),
  ],
};

export const pest: CodeHatches = {
  listed: [
    {
      kind: 'skip',
      tools: 'Pest',
      spellings: [
        '->skip()',
        '->skipOn…()',
        '->skipLocally()',
        '->onlyOn…()',
        '->todo()',
        'todo()',
        '->fails()',
      ],
    },
    { kind: 'focus', tools: 'Pest', spellings: ['->only()'] },
  ],
  find: ({ nodesAt, isTest }) =>
    nodesAt(/\b(?:skip(?:On\w+|Locally)?|only(?:On\w+)?|todo|fails)(?=\s*\()/g).flatMap((node) => {
      const head = isCalled(node) ? headOf(node.parent) : null;
      const name = fieldText(head, 'function');
      const isGroup = PEST_GROUP.test(name);
      const isPest = name === 'todo' ? isTest : isGroup || PEST_TEST.test(name);
      if (!isPest || isOtherOnly(node)) return [];
      const kind = node.text === 'only' ? 'focus' : 'skip';
      return {
        kind,
        directive: pestDirective(node),
        reach: isGroup ? REACH.block : REACH.item,
        node,
      };
    }),
};

function pestDirective(name: SyntaxNode): string {
  const { text, parent } = name;
  if (/^(skip|only)\w/.test(text)) return conditionalSkip(text);
  return text === 'skip' && parent ? calledSkip(text, name, argumentsOf(parent)[0]) : text;
}

/** A test with neither a closure nor a chain is listed as incomplete, and the run passes. */
export const pendingPestTests: CodeHatches = {
  listed: [{ kind: 'skip', tools: 'Pest', spellings: ["it('no body')"] }],
  find({ nodesAt, isTest, text }) {
    if (!isTest || OWN_HELPER.test(text)) return [];
    return nodesAt(/\b(?:it|test)(?=\s*\()/g)
      .filter(({ parent }) => parent && isTitleAlone(parent))
      .map((node) => ({ kind: 'skip', directive: 'todo', reach: REACH.item, node }));
  },
};

function isTitleAlone(call: SyntaxNode): boolean {
  const isStatement = call.parent?.type === 'expression_statement';
  return isStatement && argumentsOf(call).length === 1 && pestTitle(call) !== undefined;
}

export function pestTitle(node: SyntaxNode): SyntaxNode | undefined {
  const call = node.type.endsWith('_call_expression') ? headOf(node) : null;
  if (!PEST_TEST.test(fieldText(call, 'function'))) return undefined;
  const title = field(call, 'arguments')?.firstNamedChild?.firstNamedChild;
  return title?.type.endsWith('string') ? title : undefined;
}

/** The call that a chain of method calls starts with. */
function headOf(call: SyntaxNode | null): SyntaxNode | null {
  const object = field(call, 'object');
  return object ? headOf(object) : call;
}

/** After `->expect(...)`, Pest passes calls on to the value, which may have an `only` of its own. */
function isOtherOnly({ parent, text }: SyntaxNode): boolean {
  const hasArguments = field(parent, 'arguments')?.namedChildCount !== 0;
  return text === 'only' && hasArguments;
}

function isCalled({ type, parent }: SyntaxNode): boolean {
  return type === 'name' && parent?.type.endsWith('_call_expression') === true;
}

function markedTest(node: SyntaxNode): FoundHatch {
  const name = /skipped/i.test(node.text) ? 'markTestSkipped' : 'markTestIncomplete';
  return { kind: 'skip', directive: calledSkip(name, node), reach: REACH.item, node };
}

function attribute(node: SyntaxNode): FoundHatch {
  const isSkip = node.text.startsWith('Requires');
  return {
    kind: isSkip ? 'skip' : 'coverage-ignore',
    // As the annotations that they replace, so that a migration adds nothing.
    directive: isSkip ? 'requires' : '@codeCoverageIgnore',
    reach: ({ extent }) => extent,
    node,
  };
}
