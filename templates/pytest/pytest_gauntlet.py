"""`pytest --cov=. --cov-branch --gauntlet` runs `gauntlet check` once the tests have passed."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

OUTPUT = pytest.StashKey[str]()
EXIT_CODES = {0: pytest.ExitCode.OK, 1: pytest.ExitCode.TESTS_FAILED}


def pytest_addoption(parser):
    parser.addoption("--gauntlet", action="store_true", help="run `gauntlet check` after the tests")


def pytest_configure(config):
    if not config.option.gauntlet:
        return
    if not config.getoption("cov_source", None) or config.getoption("no_cov"):
        raise pytest.UsageError("--gauntlet needs pytest-cov. Add --cov=. --cov-branch.")
    if not shutil.which("gauntlet"):
        raise pytest.UsageError("--gauntlet needs the gauntlet command on the PATH.")


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    config = session.config
    # Under pytest-xdist, only the controller has all the coverage.
    if not config.option.gauntlet or hasattr(config, "workerinput"):
        return
    if session.exitstatus != pytest.ExitCode.OK or config.option.collectonly:
        config.stash[OUTPUT] = "Not run: the gate needs a test run that passed."
        return
    code, config.stash[OUTPUT] = _check(config)
    session.exitstatus = EXIT_CODES.get(code, pytest.ExitCode.INTERNAL_ERROR)


def pytest_unconfigure(config):
    # This comes after pytest's own totals, so the last line cannot read as a pass.
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and OUTPUT in config.stash:
        reporter.section("gauntlet")
        reporter.line(config.stash[OUTPUT].rstrip())


def _check(config):
    import coverage

    measured = coverage.Coverage(config_file=config.getoption("cov_config"))
    with tempfile.TemporaryDirectory() as folder:
        report = str(Path(folder, "coverage.xml"))
        try:
            measured.load()
            measured.xml_report(outfile=report)
        except coverage.CoverageException as error:
            return 2, f"There is no coverage to judge: {error}"
        gate = subprocess.run(
            [shutil.which("gauntlet"), "check", "--coverage", report, "."],
            cwd=config.rootpath,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
    return gate.returncode, gate.stderr + gate.stdout
