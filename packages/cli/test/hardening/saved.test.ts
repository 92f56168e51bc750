import { expect, test } from 'vitest';
import { BAD, CONFIG, jsonOf, SHOP, ungated } from '../gate/shop.ts';

const SAVED: Record<string, (text: string) => string | Buffer> = {
  'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
};

test.for(Object.keys(SAVED))('a gate that is saved with %s reads the same', async (way) => {
  const config = '# Réglages\nexclude: [old/**]\n';
  const shop = ungated({ ...SHOP, 'old/a.ts': [BAD] }, { [CONFIG]: config });
  await jsonOf(shop, 'init');
  const clean = await jsonOf(shop, 'check');
  const gate = ['config.yml', 'thresholds.yml', 'baseline.jsonl'].map(
    (name) => `.gauntlet/${name}`,
  );
  for (const file of [...gate, 'src/shop.ts', 'coverage/lcov.info']) {
    shop.write({ [file]: SAVED[way](shop.read(file)) });
  }
  expect(await jsonOf(shop, 'check')).toEqual(clean);
});
