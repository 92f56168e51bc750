import type { ProjectFiles } from '@gauntlet/core';

const SETTINGS_FILES = ['.coveragerc', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'pytest.ini'];
const RUN_SECTION = /^\[(?:tool\.coverage\.|coverage:)?run\][^\n]*((?:\n(?!\[)[^\n]*)*)/m;

export function coverageCommand(read: ProjectFiles): string {
  const settings = SETTINGS_FILES.map((path) => read(path) ?? '').join('\n[]\n');
  const run = RUN_SECTION.exec(settings)?.[1] ?? '';
  // Without a source, files that no test imports are left out of the report.
  const source = /^\s*(source\w*|include)\s*=/m.test(run) ? '' : ' --source=.';
  // pytest-cov would take the measurement over.
  const plugin = /^\s*addopts\s*=(?:[^\n]|\n[ \t])*?--cov\b/m.test(settings) ? ' --no-cov' : '';
  const combine = /^\s*parallel\s*=\s*true/im.test(run) ? ' && coverage combine' : '';
  return `coverage run --branch${source} -m pytest${plugin}${combine} && coverage xml --fail-under=0 -o coverage.xml`;
}
