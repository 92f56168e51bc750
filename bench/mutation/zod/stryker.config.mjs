export default {
  testRunner: 'vitest',
  plugins: ['@stryker-mutator/vitest-runner', './verdict-reporter.mjs'],
  reporters: ['verdicts'],
};
