import { expect, test } from 'vitest';
import { manifest, read } from './manifest.ts';

test.for(Object.entries(manifest.languages))(
  'the README and the page on %s give the coverage command of adapters.yml',
  ([id, { setups }]) => {
    const command = setups[0]?.coverage_command;
    expect(read('README.md')).toContain(`\`${command}\``);
    expect(read(`docs/languages/${id}.md`)).toContain(command);
  },
);
