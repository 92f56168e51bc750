export { factsOf } from './facts.ts';
export { testCoverageFixture } from './coverage-fixture.ts';
export { testSyntaxFixtures } from './syntax-fixtures.ts';
export { copyOutsideGit, scratchFolder } from './scratch.ts';
