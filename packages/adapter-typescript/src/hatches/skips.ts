import {
  argumentsOf,
  calledSkip,
  field,
  parentOf,
  REACH,
  type CodeHatches,
  type FoundHatch,
  type HatchFile,
  type SyntaxNode,
} from '@gauntlet/core';
import { chainOf, declaresTest, isString, outermost } from './chains.ts';
import { Runners, TOOLS, wordsIn } from './runners.ts';

const NOT_RUN = ['skip', 'skipIf', 'runIf', 'if', 'todo', 'todoIf', 'fixme'];
const MAY_FAIL = ['fail', 'fails', 'failing', 'failingIf', 'expectFailure'];
const SKIPS = [...NOT_RUN, ...MAY_FAIL];
const SKIPPED = ['xit', 'xtest', 'xspecify', 'xdescribe', 'xcontext'];
const FOCUSED = ['fit', 'fdescribe'];
const MODIFIERS = [...SKIPS, 'only'];
const WORDS = [...MODIFIERS, ...SKIPPED, ...FOCUSED];
/** Bun's `.if` is searched for with its dot, to pass over every `if` statement. */
const SEARCHED = WORDS.map((word) => (word === 'if' ? String.raw`(?<=\.)if` : word));
const TAKES_CONDITION = /^(skip|fixme)$/;
const SUITE = /describe|suite|context/;
const MAY_HOLD_TESTS = /\b(?:[xf]?(?:it|describe)|x?test|suite|x?context|x?specify|vitest|ava)\b/;

export const skipsAndFocus: CodeHatches = {
  listed: [
    {
      kind: 'skip',
      tools: TOOLS,
      spellings: [
        ...SKIPS.map((name) => `.${name}`),
        ...SKIPPED,
        '{ skip: true }',
        '{ todo: true }',
        't.skip()',
        'this.skip()',
      ],
    },
    { kind: 'focus', tools: TOOLS, spellings: ['.only', ...FOCUSED, '{ only: true }'] },
  ],
  find,
};

function find(file: HatchFile): FoundHatch[] {
  if (!wordsIn(SEARCHED).test(file.text) || !MAY_HOLD_TESTS.test(file.text)) return [];
  const runners = new Runners(file);
  const renamed = [...runners.aliases].filter(([, names]) => WORDS.includes(names.at(-1) ?? ''));
  const words = file.nodesAt(wordsIn([...SEARCHED, ...renamed.map(([local]) => local)]));
  return words.flatMap((word) => {
    const names = chainAt(word, runners);
    const directive = names?.at(-1);
    if (!names || directive === undefined || !WORDS.includes(directive)) return [];
    return {
      kind: directive === 'only' || FOCUSED.includes(directive) ? 'focus' : 'skip',
      directive: calledSkip(directive, word, conditionOf(word)),
      reach: names.some((name) => SUITE.test(name)) ? REACH.block : REACH.item,
      node: word,
    };
  });
}

/** What may decide at run time: `slow` in `{ skip: slow }`, or in `test.skip(slow, 'why')`. */
function conditionOf(word: SyntaxNode): SyntaxNode | null | undefined {
  if (word.type === 'shorthand_property_identifier') return word;
  const owner = parentOf(word);
  if (owner?.type === 'pair') return field(owner, 'value');
  const call = owner?.type === 'member_expression' ? parentOf(owner) : owner;
  const [first, ...rest] = call && TAKES_CONDITION.test(word.text) ? argumentsOf(call) : [];
  return rest.every(isString) ? first : undefined;
}

/** The runner's names up to a word, when the word acts on a test. */
function chainAt(word: SyntaxNode, runners: Runners): readonly string[] | undefined {
  if (word.type === 'identifier') return calledName(word, runners);
  if (word.type === 'shorthand_property_identifier') return option(word, word.text, runners);
  const key = word.type === 'string_fragment' ? word.parent : word;
  const owner = key?.parent;
  if (!owner || !MODIFIERS.includes(word.text)) return undefined;
  if (field(owner, 'key')?.id === key.id) return option(owner, word.text, runners);
  const isMember = (field(owner, 'property') ?? field(owner, 'index'))?.id === key.id;
  return isMember ? (runners.namesOf(owner) ?? contextCall(owner, runners)) : undefined;
}

function calledName(name: SyntaxNode, runners: Runners): readonly string[] | undefined {
  if (/^(import|export)_specifier$/.test(name.parent?.type ?? '')) return undefined;
  return runners.namesOf(name) ?? contextCall(name, runners);
}

/** `t.skip()`, `this.skip()`, and a `skip()` that was unpacked from the context. */
function contextCall(callee: SyntaxNode, runners: Runners): readonly string[] | undefined {
  const { head, names } = chainOf(callee);
  const call = outermost(callee);
  const isDirect = names.length <= 2 && /^(skip|todo|fixme|fail)$/.test(names.at(-1) ?? '');
  if (call.type !== 'call_expression' || !(isDirect || declaresTest(call))) return undefined;
  // AVA's `t.fail()` is an assertion. Playwright's is on the second parameter.
  const place = runners.placeOfContext(head);
  return place >= (names.at(-1) === 'fail' ? 1 : 0) ? names.slice(-1) : undefined;
}

/** `test('title', { skip: true }, run)`. */
function option(entry: SyntaxNode, name: string, runners: Runners): readonly string[] | undefined {
  const call = entry.parent?.parent?.parent;
  const isOff = /^(false|undefined|null)$/.test(field(entry, 'value')?.type ?? '');
  if (!call || isOff || !runners.isTestCall(call)) return undefined;
  const { names } = chainOf(call);
  const takesData = /^(extend|use|scoped|override)$/.test(names.at(-1) ?? '');
  return takesData ? undefined : [...(runners.namesOf(call) ?? []), name];
}
