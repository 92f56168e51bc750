import { GENERATORS, REPOSITORY } from './src/registry.ts';
import { rewrite } from './src/render.ts';

for (const file of await rewrite(REPOSITORY, GENERATORS)) console.log(`wrote ${file}`);
