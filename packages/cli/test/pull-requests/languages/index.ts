import { go } from './go.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';
import { typescript } from './typescript.ts';

/** Each with its name, for `describe.each`. */
export const LANGUAGES = [go, php, python, rust, typescript].map(
  (each) => [each.id, each] as const,
);
