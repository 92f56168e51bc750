import { folder, repository, type Files } from '../../cli/test/harness.ts';
import { ALL, lcov, source } from '../../cli/test/samples.ts';
import { commentsApi } from './comments-api.ts';
import { runner, type Run, type Strings } from './runner.ts';

export const RISKY = `export function risky(a) {\n${'  if (a--) return a;\n'.repeat(7)}}\n`;
export const REPORT = lcov({ 'pick.ts': ALL });

/** What actions/checkout leaves: one commit, on no branch. */
export function shallowClone(origin: string, ref: string) {
  const clone = folder();
  clone.git('init', '--quiet');
  clone.git('remote', 'add', 'origin', `file://${origin}`);
  clone.git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref);
  clone.git('checkout', '--quiet', 'FETCH_HEAD');
  return clone;
}

/** A project in `dir` that has the gate on `main`, and a pull request into it from `topic`. */
export async function pullRequest(dir = '.') {
  const origin = repository({ '.gitignore': 'lcov.info\n' });
  const project = folder({ 'package.json': '{}', 'pick.ts': source() }, origin.path(dir));
  project.write({ 'lcov.info': REPORT });
  await project.run('gauntlet init');
  origin.commit();
  origin.git('switch', '--quiet', '--create', 'topic');
  const api = await commentsApi();
  const machine = runner();

  function push(files: Files) {
    project.write(files);
    origin.commit();
    return origin.git('rev-parse', 'HEAD');
  }

  /** `untracked` is what the job's earlier steps made. */
  async function run(
    action: string,
    inputs: Strings = {},
    more: Partial<Run> & { labels?: string[]; untracked?: Files } = {},
  ) {
    const clone = shallowClone(origin.root, 'topic');
    folder(more.untracked ?? { 'lcov.info': REPORT }, clone.path(dir));
    const event = {
      action: 'synchronize',
      sender: { type: 'User' },
      repository: { default_branch: 'main' },
      pull_request: {
        number: 7,
        head: { sha: clone.git('rev-parse', 'HEAD') },
        labels: (more.labels ?? []).map((name) => ({ name })),
      },
      ...more.event,
    };
    const env = { GITHUB_API_URL: api.url, GITHUB_BASE_REF: 'main', ...more.env };
    const result = await machine.runAction(action, {
      ...more,
      workspace: clone.root,
      inputs: { 'working-directory': dir, ...inputs },
      event,
      env,
    });
    return { ...result, clone };
  }

  return { origin, project, api, machine, push, run };
}
