import { expect, test } from 'vitest';
import { shipping } from '../src/shop.ts';

test('standard shipping', () => {
  expect(shipping(0, false)).toBe(0);
  expect(shipping(2, false)).toBe(5);
});
