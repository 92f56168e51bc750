import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { append, groupBy } from '../collections.ts';

/** The files that a report's paths may mean. Paths are relative to the root, with `/`. */
export interface PathContext {
  readonly files: FileIndex;
  /** Where paths are known to lead, such as the root's own absolute path. */
  readonly known: readonly Move[];
  /** The project that the report lies in. Each folder here is empty or ends in `/`. */
  readonly home: string | undefined;
  /** Other folders where the tool may have run, likeliest first. */
  readonly anchors: readonly string[];
  /** Whether a path is of a kind that `files` would hold, unlike a dependency or a template. */
  readonly isCode: (path: string) => boolean;
}

/** Made once for a tree, which may have hundreds of reports. */
export interface FileIndex {
  readonly has: (file: string) => boolean;
  readonly named: (basename: string) => readonly string[];
}

/** What a report lists under `from` is under `to` in the tree. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** The files that each of a report's paths could mean. More than one is a tie. */
export type Resolution = Map<string, string[]>;

/** Each of a report's paths, joined to each of the report's roots. */
type Spellings = readonly (readonly [path: string, names: readonly string[]])[];

/** Enough to find every plausible move, and few enough to keep the search linear. */
const SAMPLED_PATHS = 40;
const NAMESAKES_TRIED = 50;

const FILE_URL = /^file:\/\/(\/(?=[a-z]:))?/i;

export function fileIndex(files: ReadonlySet<string>): FileIndex {
  let byName: Map<string, string[]> | undefined;
  return {
    has: (file) => files.has(file),
    named: (name) => (byName ??= groupBy(files, (file) => posix.basename(file))).get(name) ?? [],
  };
}

/** A report is moved as a whole, never path by path, so two packages' namesakes cannot blend. */
export function resolvePaths(
  paths: readonly string[],
  reportRoots: readonly string[],
  context: PathContext,
): Resolution {
  const roots = reportRoots.map(normalisePath);
  const spellings: Spellings = [...new Set(paths)].map((path) => [path, spell(path, roots)]);
  const known = context.known.toSorted((a, b) => b.from.length - a.from.length);
  const inPlace = follow(known, spellings, context.files);
  if (inPlace.size * 2 > spellings.length) return inPlace;

  // An installed copy of a package may be listed beside tests that ran in place.
  const taken = new Set([...inPlace.values()].flat());
  const files: FileIndex = {
    has: (file) => context.files.has(file) && !taken.has(file),
    named: (name) => context.files.named(name).filter((file) => !taken.has(file)),
  };
  const elsewhere = spellings.filter(([path]) => !inPlace.has(path));
  return new Map([...inPlace, ...relocate(elsewhere, { ...context, files })]);
}

export function normalisePath(path: string): string {
  const local = FILE_URL.test(path) ? unescape(path.replace(FILE_URL, '')) : path;
  const plain = local.replaceAll('\\', '/');
  return posix.normalize(plain.replace(/^[a-z]:/, (drive) => drive.toUpperCase())).normalize();
}

function isAbsolute(path: string): boolean {
  return /^(\/|[A-Z]:\/)/.test(path);
}

function spell(path: string, reportRoots: readonly string[]): string[] {
  const name = normalisePath(path);
  if (isAbsolute(name) || reportRoots.length === 0) return [name];
  return [...new Set(reportRoots.map((root) => posix.join(root, name)))];
}

function applies({ from }: Move, name: string): boolean {
  return from === '' ? !isAbsolute(name) : name.startsWith(from);
}

function moved({ from, to }: Move, name: string): string {
  const path = to + name.slice(from.length);
  // Both parts are normal already, so only a step upward can be left to resolve.
  return path.includes('./') ? posix.normalize(path) : path;
}

function follow(moves: readonly Move[], paths: Spellings, files: FileIndex): Resolution {
  const resolution: Resolution = new Map();
  for (const [path, names] of paths) {
    for (const name of names) {
      const move = moves.find((each) => applies(each, name));
      const file = move && moved(move, name);
      if (file !== undefined && files.has(file)) append(resolution, path, file);
    }
  }
  return resolution;
}

/** Takes the likeliest move. Where several are as likely, their results all stand, as a tie. */
function relocate(paths: Spellings, context: PathContext): Resolution {
  const tried = candidateMoves(paths, context)
    .map((move) => tryMove(move, paths, context))
    .filter((attempt) => attempt.isPlausible)
    .sort(byLikelihood);
  const resolution: Resolution = new Map();
  for (const attempt of tried.filter((each) => byLikelihood(each, tried[0] ?? each) === 0)) {
    for (const [path, files] of attempt.resolution) {
      resolution.set(path, [...new Set([...(resolution.get(path) ?? []), ...files])]);
    }
  }
  return resolution;
}

interface Attempt {
  readonly move: Move;
  readonly resolution: Resolution;
  readonly isHome: boolean;
  readonly anchorRank: number;
  readonly isPlausible: boolean;
}

function byLikelihood(a: Attempt, b: Attempt): number {
  return (
    b.resolution.size - a.resolution.size ||
    Number(b.isHome) - Number(a.isHome) ||
    a.move.from.length - b.move.from.length ||
    a.anchorRank - b.anchorRank
  );
}

function tryMove(move: Move, paths: Spellings, context: PathContext): Attempt {
  const { files, home, anchors } = context;
  const resolution = follow([move], paths, files);
  const found = [...resolution.values()].flat();
  const landsIn = (folder: string): boolean =>
    folder.startsWith(move.to) && found.every((file) => file.startsWith(folder));
  const isHome = home !== undefined && landsIn(home);
  const anchor = anchors.findIndex(landsIn);
  const isMoreThanAName =
    found.length > 1 || found.some((file) => file.includes('/', move.to.length));
  return {
    move,
    resolution,
    isHome,
    anchorRank: anchor === -1 ? anchors.length : anchor,
    isPlausible:
      (isHome || anchor !== -1 || isMoreThanAName) && findsMost(move, resolution, paths, context),
  };
}

/** Another project's report may share a few names with this one, but not most. */
function findsMost(
  move: Move,
  found: Resolution,
  paths: Spellings,
  { isCode }: PathContext,
): boolean {
  let lost = 0;
  for (const [path, names] of paths) {
    if (found.has(path)) continue;
    if (names.some((name) => applies(move, name) && isCode(moved(move, name)))) lost++;
    if (lost > found.size) return false;
  }
  return true;
}

function candidateMoves(paths: Spellings, { files, home, anchors }: PathContext): Move[] {
  const step = Math.ceil(paths.length / SAMPLED_PATHS);
  const names = paths.filter((_, index) => index % step === 0).flatMap(([, each]) => each);
  const folders = home === undefined ? anchors : [home, ...anchors];
  const moves = new Map<string, Move>();
  for (const name of names) {
    const ranked = files
      .named(posix.basename(name))
      .map((file) => moveBetween(name, file))
      .sort((a, b) => a.from.length - b.from.length);
    const anchored = ranked.filter(({ to }) => folders.includes(to));
    for (const move of [...anchored, ...ranked.slice(0, NAMESAKES_TRIED)]) {
      moves.set(`${move.from}\0${move.to}`, move);
    }
  }
  return [...moves.values()];
}

/** What is left of two paths without their longest common ending. */
function moveBetween(name: string, file: string): Move {
  const from = name.split('/');
  const to = file.split('/');
  while (from.length > 0 && from.at(-1) === to.at(-1)) {
    from.pop();
    to.pop();
  }
  return { from: asFolder(from), to: asFolder(to) };
}

function asFolder(segments: readonly string[]): string {
  return segments.map((segment) => `${segment}/`).join('');
}
