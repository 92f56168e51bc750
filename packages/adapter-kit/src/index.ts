export { factsOf } from './facts.ts';
export { testCoverageFixture } from './coverage-fixture.ts';
export { testHatchFixtures } from './hatch-fixtures.ts';
export { testSyntaxFixtures } from './syntax-fixtures.ts';
export { copyOutsideGit, scratchFolder } from './scratch.ts';
