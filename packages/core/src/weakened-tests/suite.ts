import { groupBy } from '../collections.ts';
import type { AssertionKind, TestPiece } from '../contract/test-facts.ts';
import type { FileAtCommit } from './change.ts';
import type { SourceNames } from './source-names.ts';

/** A piece of test code in its file. */
export interface Placed {
  readonly path: string;
  readonly piece: TestPiece;
  readonly siblings: readonly TestPiece[];
}

export interface Test extends Placed {
  readonly name: string;
  /** Whether the runner finds it with default settings. */
  readonly isCollected: boolean;
  /** Its own code, and the helpers, tables and fixtures that it leads to. */
  readonly reach: readonly TestPiece[];
  /** The same, with its subtests. */
  readonly whole: readonly TestPiece[];
  /** Changes with its code, and with that of anything it leads to. */
  readonly digest: string;
  readonly assertions: Readonly<Record<AssertionKind, number>>;
}

interface Scope {
  readonly scopeOf: (placed: Placed) => string;
  readonly index: ReadonlyMap<string, readonly Placed[]>;
}

type Resolve = (name: string, from: Placed) => readonly Placed[];

/** These keep the work for one test bounded, whatever the size of the suite. */
const MOST_PIECES = 200;
const MOST_NAMESAKES = 12;

/** The tests of one commit. */
export function suiteOf(files: readonly FileAtCommit[], source: SourceNames): Test[] {
  const placed = files.flatMap(({ path, facts }) =>
    (facts.tests?.pieces ?? []).map((piece, _, siblings) => ({ path, piece, siblings })),
  );
  const sharing = new Set(
    files.filter(({ facts }) => facts.tests?.sharesHelpers).map(({ path }) => path),
  );
  // A name that the source defines means the source, unless the test's own file says otherwise.
  const resolve = resolver(
    placed,
    ({ path, piece }) => sharing.has(path) && !source.known.has(piece.name),
  );
  const helpersOf = helperFinder(resolve);
  const isCollected = collector(files);
  return placed
    .filter(({ piece }) => piece.role !== 'helper')
    .map((test): Test => {
      const { groups, name, subtests } = test.piece;
      const reach = follow([test], helpersOf);
      const whole = subtests.length > 0 ? follow(withSubtests(test), helpersOf) : reach;
      return {
        name: [...groups, name].join(' > '),
        isCollected: isCollected(test),
        reach: reach.map(({ piece }) => piece),
        whole: whole.map(({ piece }) => piece),
        digest: reach.map(({ piece }) => piece.hash).join(''),
        assertions: countAssertions(whole, resolve),
        ...test,
      };
    })
    .filter((test) => test.piece.role === 'test' || canFail(test));
}

export function canFail({ assertions }: Test): boolean {
  return assertions.value + assertions.error + assertions.repeat > 0;
}

function collector(files: readonly FileAtCommit[]): (test: Placed) => boolean {
  const inherited = new Set(files.flatMap(({ facts }) => facts.tests?.inherits ?? []));
  const collected = new Set(
    files
      .filter(({ path, facts }) => facts.tests && new RegExp(facts.tests.collectedFrom).test(path))
      .map(({ path }) => path),
  );
  return ({ path, piece }) =>
    (collected.has(path) && !piece.isAbstract) || inherited.has(piece.groups.at(-1) ?? '');
}

/** A name means the nearest helpers that have it: in the class, the file, the folder or anywhere. */
function resolver(placed: readonly Placed[], isShared: (helper: Placed) => boolean): Resolve {
  const helpers = placed.filter(({ piece }) => piece.role === 'helper');
  const names = new Set(helpers.map(({ piece }) => piece.name));
  const shared = helpers.filter(isShared);
  const scopes = [
    scope(helpers, ({ path, piece }) => [path, ...piece.groups].join('\n')),
    scope(helpers, ({ path }) => path),
    scope(shared, ({ path }) => path.slice(0, path.lastIndexOf('/') + 1)),
    scope(shared, () => ''),
  ];
  return (name, from) => {
    if (!names.has(name)) return [];
    for (const { scopeOf, index } of scopes) {
      const found = index.get(`${name}\n${scopeOf(from)}`)?.slice(0, MOST_NAMESAKES);
      const others = found?.filter(({ piece }) => piece !== from.piece) ?? [];
      if (others.length > 0) return others;
    }
    return [];
  };
}

function scope(helpers: readonly Placed[], scopeOf: Scope['scopeOf']): Scope {
  return {
    scopeOf,
    index: groupBy(helpers, (helper) => `${helper.piece.name}\n${scopeOf(helper)}`),
  };
}

/** Many tests lead to the same helper, so each piece's names are looked up once. */
function helperFinder(resolve: Resolve): (from: Placed) => readonly Placed[] {
  const known = new Map<TestPiece, readonly Placed[]>();
  return (from) => {
    const helpers =
      known.get(from.piece) ??
      from.piece.words.flatMap((word) => resolve(word, from)).flatMap(withSubtests);
    known.set(from.piece, helpers);
    return helpers;
  };
}

function follow(
  start: readonly Placed[],
  helpersOf: (from: Placed) => readonly Placed[],
): Placed[] {
  const reached = new Map(start.map((placed) => [placed.piece, placed]));
  for (const from of reached.values()) {
    if (reached.size > start.length + MOST_PIECES) break;
    for (const helper of helpersOf(from)) reached.set(helper.piece, helper);
  }
  return [...reached.values()];
}

function withSubtests(placed: Placed): Placed[] {
  const subtests = placed.piece.subtests.flatMap((index) => placed.siblings[index] ?? []);
  return [placed, ...subtests.flatMap((piece) => withSubtests({ ...placed, piece }))];
}

/** A call to a helper is worth what the helper asserts, whatever its name promises. */
function countAssertions(reach: readonly Placed[], resolve: Resolve): Test['assertions'] {
  const counts = { value: 0, error: 0, repeat: 0, constant: 0 };
  for (const from of reach) {
    for (const { kind, via } of from.piece.assertions) {
      if (via === undefined || resolve(via, from).length === 0) counts[kind]++;
    }
  }
  return counts;
}
