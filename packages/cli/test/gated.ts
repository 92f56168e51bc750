import { repository, runIn } from './harness.ts';
import { ALL, lcov, NONE, source } from './samples.ts';

/** A gate in the subfolder `web`, on a branch where `pick` lost its tests and a hatch was added. */
export async function regressed({ config = '' } = {}) {
  const project = repository({
    'web/package.json': '{}',
    'web/src/a.ts': source(),
    'web/.gitignore': 'lcov.info\n',
    'web/lcov.info': lcov({ 'src/a.ts': ALL }),
    'web/.gauntlet/config.yml': `projects: [{ language: typescript, coverage: lcov.info }]\n${config}`,
    'web/.gauntlet/thresholds.yml': 'metrics: { crap_ceiling: { direction: max, value: 5 } }\n',
  });
  const gauntlet = (line: string) => runIn(project.path('web'), ['gauntlet', ...line.split(' ')]);
  await gauntlet('baseline');
  project.commit();
  project.git('switch', '--quiet', '--create', 'change');
  project.write({ 'web/src/a.ts': `${source()}export type Loose = any;\n` });
  project.write({ 'web/lcov.info': lcov({ 'src/a.ts': NONE }) });
  return { ...project, gauntlet };
}
