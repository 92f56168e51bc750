import type { ProjectFiles } from '@gauntlet/core';

const SETTINGS_FILES = ['.coveragerc', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'pytest.ini'];
const RUN_SECTION = /^\[(?:tool\.coverage\.|coverage:)?run\][^\n]*((?:\n(?!\[)[^\n]*)*)/m;
const ADDS_PYTEST_COV = /^\s*addopts\s*=(?:[^\n]|\n[ \t])*?--cov\b/m;

export function coverageCommand(read: ProjectFiles): string {
  const settings = settingsOf(read);
  const run = RUN_SECTION.exec(settings)?.[1] ?? '';
  // Without a source, files that no test imports are left out of the report.
  const source = /^\s*(source\w*|include)\s*=/m.test(run) ? '' : ' --source=.';
  const combine = /^\s*parallel\s*=\s*true/im.test(run) ? ' && coverage combine' : '';
  return `coverage run --branch${source} -m ${barePytest(read)}${combine} && coverage xml --fail-under=0 -o coverage.xml`;
}

/** pytest-cov would take a measurement over, and fail a mutant for missing a coverage floor. */
export function barePytest(read: ProjectFiles): string {
  return ADDS_PYTEST_COV.test(settingsOf(read)) ? 'pytest --no-cov' : 'pytest';
}

function settingsOf(read: ProjectFiles): string {
  return SETTINGS_FILES.map((path) => read(path) ?? '').join('\n[]\n');
}
