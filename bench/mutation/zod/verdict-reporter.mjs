// Prints a line for each mutant that Stryker has run. An audit does not count the others either.
const reporter = {
  onMutantTested({ status }) {
    if (status !== 'NoCoverage' && status !== 'Ignored') console.log(`verdict ${status}`);
  },
};

export const strykerPlugins = [{ kind: 'Reporter', name: 'verdicts', factory: () => reporter }];
