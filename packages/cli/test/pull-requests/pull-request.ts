import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import { folder, minutesAgo, type Folder, type Result } from '../harness.ts';
import { ELSEWHERE, type Coverage } from './coverage.ts';
import type { Language } from './languages/language.ts';
import { filesOf, type Project } from './project.ts';
import { changed, SHOP } from './shop.ts';

export type PullRequest = ReturnType<typeof pullRequest>;

/** Gives each test a branch off a gated `main`, which is built once and then copied. */
export function pullRequests(language: Language, coverage: Coverage): () => Promise<PullRequest> {
  let shared: string | undefined;
  afterAll(() => shared && rmSync(shared, { recursive: true }));

  async function start(root: string) {
    const main = pullRequest(folder({}, root), language, coverage);
    main.git('init', '--quiet', '--initial-branch=main', '--template=');
    main.edit({});
    main.measure();
    await main.succeeds('gauntlet init');
    main.commit('Start', minutesAgo(60));
    main.git('switch', '--quiet', '--create', 'change');
    for (const built of ['target/llvm-cov-target', '.pytest_cache']) main.remove(built);
  }

  let started: Promise<void> | undefined;
  return async () => {
    shared ??= realpathSync(mkdtempSync(join(tmpdir(), 'gauntlet-')));
    vi.stubEnv('GAUNTLET_CACHE_DIR', join(shared, 'cache'));
    await (started ??= start(join(shared, 'main')));
    const copy = folder();
    cpSync(join(shared, 'main'), copy.root, { recursive: true, preserveTimestamps: true });
    return pullRequest(copy, language, coverage, filesOf(SHOP, language));
  };
}

function pullRequest(
  repository: Folder,
  language: Language,
  coverage: Coverage,
  code: Record<string, string> = {},
) {
  if (Object.keys(code).length === 0) repository.write({ 'docs/notes.md': 'A shop.\n' });
  const self = {
    ...repository,
    language,
    /** The file that holds the shop's functions. */
    source: language.sourcePath(SHOP.module),
    remove: (path: string) => rmSync(repository.path(path), { recursive: true, force: true }),
    append: (file: string, text: string) => self.write({ [file]: self.read(file) + text }),

    /** Makes the code that of the shop with this change, and with any other files. */
    edit(change: Partial<Project>, files: Record<string, string> = {}) {
      const next = { ...filesOf(changed(change), language), ...files };
      for (const path of Object.keys(code)) if (!(path in next)) self.remove(path);
      self.write(
        Object.fromEntries(Object.entries(next).filter(([at, text]) => code[at] !== text)),
      );
      code = next;
    },
    report: () => coverage(self.root, code),
    measure(report = self.report()) {
      self.write({ [language.report]: report.replaceAll(ELSEWHERE, self.root) });
    },
    /** Edits, commits and measures. */
    propose(change: Partial<Project>) {
      self.edit(change);
      self.commit();
      self.measure();
    },
    /** Commits, and moves `main` up to the branch. */
    land() {
      self.commit();
      self.git('branch', '--force', 'main');
    },
    /** Starts the gate anew on this code, and lands it. */
    async startFrom(change: Partial<Project>) {
      self.edit(change);
      self.measure();
      await self.succeeds('gauntlet init --force');
      self.land();
      self.commit('Begin the next change');
    },

    async succeeds(line: string, ...more: string[]) {
      const { code, stdout, stderr } = await self.run(line, ...more);
      expect(code, stdout + stderr).toBe(0);
    },
    check: () => self.run('gauntlet check --base main --format json'),
    async passes() {
      expect(verdictOf(await self.check())).toEqual({ code: 0, findings: [] });
    },
    /** Each is a finding's kind, or its kind and its function, such as `regressed price`. */
    async fails(...expected: (string | RegExp)[]) {
      const findings = expected.map((each) =>
        expect.stringMatching(
          typeof each === 'string'
            ? new RegExp(`^${each.replace(' ', ' \\S*')}(\\s|:)`, 'i')
            : each,
        ),
      );
      expect(verdictOf(await self.check())).toEqual({
        code: 1,
        findings: expect.arrayContaining(findings),
      });
    },
  };
  return self;
}

export function verdictOf({ code, stdout, stderr }: Result) {
  if (code === 2) return { code, findings: [stderr] };
  const findings: Record<string, string>[] = JSON.parse(stdout).findings;
  return { code, findings: findings.map(({ kind, func, reason }) => `${kind} ${func}: ${reason}`) };
}
