import {
  ANSWER_MARK,
  shellPath,
  shellWord,
  type TestedProject,
  type TestStage,
} from '@gauntlet/core';
import { manifestOf } from './manifest.ts';

/** A script that is one runner and its flags, so that it can be narrowed without changing them. */
const LONE_RUNNER = /^(vitest|jest)(?: run)?((?: -[\w=./-]+(?: \w[\w./-]*| \.[\w./-]+)?)*)$/;

/**
 * Keeps vitest and the files that it has transformed, and runs the related tests on request. Each
 * run still has new workers. Where this fails on the clean code, the next stage takes over.
 */
const WARM_VITEST = `
(async () => {
  const { createVitest } = await import('vitest/node');
  const file = require('node:path').resolve(process.argv[1]);
  process.env.TEST = process.env.VITEST = 'true';
  process.env.NODE_ENV ??= 'test';
  // The bail option waits for a failed test, and a file that does not load has none.
  const bail = {
    onTestModuleEnd: (module) => void (module.ok() || vitest.cancelCurrentRun('test-failure')),
  };
  const vitest = await createVitest('test', {
    run: true, watch: false, bail: 1, related: [file], reporters: ['dot', bail], coverage: { enabled: false },
  });
  await (vitest.standalone ?? vitest.init).call(vitest);
  const related = await vitest.getRelevantTestSpecifications();
  if (related.length === 0) process.exit(1);
  for await (const _ of require('node:readline').createInterface({ input: process.stdin })) {
    vitest.invalidateFile(file);
    // The files that a bail skips would otherwise keep their last results.
    vitest.state.filesMap.clear();
    vitest.state.idMap.clear();
    vitest.state.clearErrors();
    process.exitCode = 0;
    await vitest.runTestSpecifications(related);
    await vitest.cancelPromise;
    console.log('\\n${ANSWER_MARK} ' + process.exitCode);
  }
})();
`;

export function testStages({ read }: TestedProject, file: string): TestStage[] {
  const { testScript, hasPretest, dependsOn } = manifestOf(read);
  const hasScript = testScript !== '' && !testScript.includes('no test specified');
  const script = hasScript ? testScript : ['vitest', 'jest'].find(dependsOn);
  const [, runner, written = ''] = LONE_RUNNER.exec(script ?? '') ?? [];
  if (runner === undefined || hasPretest) return [{ test: 'npm test' }];
  // A coverage floor would fail a mutant that no test noticed.
  const flags = written.replace(/ --(coverage|watch|run\b)\S*/g, '');
  return (runner === 'jest' ? jestStages : vitestStages)(shellPath(file), flags);
}

function jestStages(path: string, flags: string): TestStage[] {
  const jest = `jest${flags} --bail --coverage=false`;
  return [{ test: `${jest} --findRelatedTests ${path}`, isEnough: true }, { test: jest }];
}

function vitestStages(path: string, flags: string): TestStage[] {
  const options = `--run${flags} --bail=1 --coverage.enabled=false`;
  const warm = { test: `node -e ${shellWord(WARM_VITEST)} ${path}`, isWarm: true, isEnough: true };
  return [
    ...(flags === '' ? [warm] : []),
    { test: `vitest related ${path} ${options}`, isEnough: true },
    { test: `vitest ${options}` },
  ];
}
