import * as assets from '@gauntlet/reporters/page-assets';
import type { Plugin } from 'esbuild';

export const pageLicences = assets.licences;

/** Ships the HTML report's finished script and style, in place of the module that makes them. */
export const builtPage: Plugin = {
  name: 'built-page',
  setup(bundler) {
    const contents = Object.entries(assets)
      .map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`)
      .join('\n');
    bundler.onLoad({ filter: /page-assets\.ts$/ }, () => ({ contents }));
  },
};
