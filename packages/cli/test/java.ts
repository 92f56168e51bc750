import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { repository, type Result } from './harness.ts';

const EXAMPLES = join(import.meta.dirname, '../../../examples');

export const JAVA_ADAPTER = join(EXAMPLES, 'java-adapter/java.js');
export const SHOP = 'src/main/java/shop/Shop.java';
export const REPORT = 'target/site/jacoco/jacoco.xml';

/** Counted by hand from Shop.java and its tests. */
export const JAVA_ROWS = {
  'Shop.Shop': { complexity: 1, cognitive: 0, coverage: 100 },
  'Shop.shipping': { complexity: 4, cognitive: 3, coverage: 80 },
  'Shop.total': { complexity: 1, cognitive: 0, coverage: 100 },
  'Shop.restock': { complexity: 1, cognitive: 0, coverage: 100 },
  'Shop.restock.<anonymous>': { complexity: 2, cognitive: 1, coverage: 0 },
  'Shop.discount': { complexity: 4, cognitive: 3, coverage: 0 },
};

/** examples/java as a repository of its own, which the adapter is outside of. */
export function javaProject(adapter = JAVA_ADAPTER) {
  const files = ['pom.xml', SHOP, 'src/test/java/shop/ShopTest.java'].map((file) => [
    file,
    readFileSync(join(EXAMPLES, 'java', file)),
  ]);
  return repository({
    ...Object.fromEntries(files),
    '.gitignore': 'target/\nnode_modules/\n',
    '.gauntlet/config.yml': `adapters: [${JSON.stringify(adapter)}]\nexclude: ['*.mjs']\n`,
  });
}

export function rowsOf({ code, stdout, stderr }: Result) {
  if (code === 2) throw new Error(stderr);
  type Row = { func: string } & (typeof JAVA_ROWS)['Shop.Shop'];
  const { functions } = JSON.parse(stdout) as { functions: Row[] };
  return Object.fromEntries(
    functions.map(({ func, complexity, cognitive, coverage }) => [
      func,
      { complexity, cognitive, coverage },
    ]),
  );
}
