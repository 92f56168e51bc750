import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { GauntletError, messageOf, type Environment, type MutationRules } from '@gauntlet/core';
import type { Scratch } from './scratch.ts';

export interface Original {
  /** A real path. */
  readonly root: string;
  readonly rules: readonly MutationRules[];
  /** The user's own test commands. A virtual environment is copied only if one names it. */
  readonly commands: readonly string[];
  /** Files not to copy, from the root. */
  readonly without?: ReadonlySet<string>;
  /** The tree that this one was itself made from. */
  readonly madeFrom?: string;
}

/** With these, git would work on the user's repository from any folder. */
const GIT_PLACES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;

/** An absolute path: alone, in a list such as PATH, or in a URL that has no host. */
const PATH_IN_VALUE = /(?<=^|:|:\/{2,3})\/[^/:][^:]*/g;

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/**
 * A tree as its tests need it, ignored files and dependencies included. It shares no file with the
 * original and no link leads back there, so nothing that a test writes in it can reach the user.
 */
export class PrivateCopy {
  readonly root: string;
  readonly #original: Original;
  readonly #temporary: string;
  readonly #installed: readonly string[];
  /** Each folder that was copied, with its place here. The innermost comes first. */
  readonly #moves: [from: string, to: string][];

  private constructor(original: Original, scratch: Scratch) {
    this.root = join(scratch.folder(), basename(original.root));
    this.#original = original;
    this.#temporary = scratch.folder();
    this.#installed = original.rules.flatMap((rules) => rules.installed ?? []);
    this.#moves = [original.root, original.madeFrom ?? []].flat().map((from) => [from, this.root]);
  }

  static async of(original: Original, scratch: Scratch): Promise<PrivateCopy> {
    const copy = new PrivateCopy(original, scratch);
    try {
      await copy.#copyFolder(original.root, copy.root, scratch.signal);
      copy.#linkOuterDependencies();
    } catch (error) {
      scratch.signal.throwIfAborted();
      throw new GauntletError(
        `Cannot make a private copy of ${original.root}: ${messageOf(error)}.`,
        'Check its permissions, and the free space in TMPDIR.',
      );
    }
    return copy;
  }

  /** This process's variables, with each path into the original leading to the copy. */
  environment(): Environment {
    const moved = (path: string): string => {
      // A tool may be about to write it.
      if (!fs.existsSync(path)) return this.#moved(path) ?? path;
      const here = this.#moved(fs.realpathSync(path));
      return here !== undefined && fs.existsSync(here) ? here : path;
    };
    const inherited = Object.entries(process.env)
      .filter(([name]) => !GIT_PLACES.test(name))
      .map(([name, value = '']) => [name, value.replace(PATH_IN_VALUE, moved)] as const);
    return { ...Object.fromEntries(inherited), TMPDIR: this.#temporary };
  }

  /** Makes a link at `to` that means here what `target` means at `from`. */
  link(target: string, from: string, to: string): void {
    const meant = resolve(dirname(from), target);
    const real = fs.existsSync(meant) ? fs.realpathSync(meant) : meant;
    fs.rmSync(to, { force: true });
    fs.symlinkSync(this.#moved(real) ?? real, to);
  }

  /** Makes way for a new file in the copy. A link that would take it elsewhere becomes a folder. */
  clear(path: string): void {
    let folder = this.root;
    for (const name of relative(this.root, dirname(path)).split(sep)) {
      folder = join(folder, name);
      if (fs.existsSync(folder) && isInside(this.root, fs.realpathSync(folder))) continue;
      fs.rmSync(folder, { force: true });
      fs.mkdirSync(folder);
    }
    fs.rmSync(path, { force: true });
  }

  #moved(path: string): string | undefined {
    const move = this.#moves.find(([from]) => isInside(from, path));
    return move && join(move[1], relative(move[0], path));
  }

  async #copyFolder(from: string, to: string, signal: AbortSignal): Promise<void> {
    await breathe();
    signal.throwIfAborted();
    const entries = fs.readdirSync(from, { withFileTypes: true });
    if (to !== this.root && this.#isNeedless(basename(to), entries)) return;
    fs.mkdirSync(to);
    for (const entry of entries.filter(({ name }) => name !== '.git')) {
      const [source, target] = [join(from, entry.name), join(to, entry.name)];
      if (entry.isDirectory()) await this.#copyFolder(source, target, signal);
      else if (entry.isSymbolicLink()) await this.#copyLink(source, target, signal);
      else if (entry.isFile() && !this.#original.without?.has(relative(this.root, target))) {
        fs.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE);
      }
    }
  }

  /** Dependencies that are kept elsewhere are copied too, because tools write among them. */
  async #copyLink(from: string, to: string, signal: AbortSignal): Promise<void> {
    const isInstalled = this.#installed.includes(basename(from)) && fs.existsSync(from);
    const real = isInstalled ? fs.realpathSync(from) : undefined;
    if (real === undefined || this.#moved(real) !== undefined) {
      this.link(fs.readlinkSync(from), from, to);
      return;
    }
    this.#moves.unshift([real, to]);
    await this.#copyFolder(real, to, signal);
  }

  /** Caches and virtual environments say what they are, whatever they are called. */
  #isNeedless(name: string, entries: readonly fs.Dirent[]): boolean {
    const { rules, commands } = this.#original;
    const has = (mark: string): boolean => entries.some((entry) => entry.name === mark);
    if (has('pyvenv.cfg') || has('conda-meta')) {
      return !commands.some((command) => command.includes(`${name}/`));
    }
    return (
      has('CACHEDIR.TAG') ||
      rules.some(
        ({ caches = [], cacheMarks = [] }) => caches.includes(name) || cacheMarks.some(has),
      )
    );
  }

  /** Tools also look for dependencies in the folders around a tree. */
  #linkOuterDependencies(): void {
    for (const name of new Set(this.#installed)) {
      const link = join(dirname(this.root), name);
      let folder = dirname(this.#original.root);
      while (!fs.existsSync(join(folder, name)) && dirname(folder) !== folder) {
        folder = dirname(folder);
      }
      const found = join(folder, name);
      if (fs.existsSync(found) && link !== this.root) fs.symlinkSync(found, link);
    }
  }
}
