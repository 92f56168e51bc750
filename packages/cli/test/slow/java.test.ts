// Needs Maven and a JDK of 17 or later.
import { expect, test } from 'vitest';
import { javaProject, JAVA_ROWS, rowsOf } from '../java.ts';

const TESTS = 'src/test/java/shop/ShopTest.java';

test('with Maven and JaCoCo, the Java example starts a gate that fails a lost test', async () => {
  const { run, read, write, commit } = javaProject();
  expect(await run('gauntlet init --run')).toMatchObject({ code: 0 });
  expect(rowsOf(await run('gauntlet scan --format json'))).toEqual(JAVA_ROWS);
  commit();

  write({ [TESTS]: read(TESTS).replace(/.*shop\.shipping.*\n/g, '') });
  const { code, stdout } = await run('gauntlet check --run --format json');
  expect(JSON.parse(stdout).findings).toContainEqual(
    expect.objectContaining({ kind: 'regressed', func: 'Shop.shipping' }),
  );
  expect(code).toBe(1);
});
