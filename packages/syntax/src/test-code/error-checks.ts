import type { TestRules } from '@gauntlet/core';
import { opensCall, type Token } from './tokens.ts';

export interface ErrorCheck {
  readonly at: number;
  readonly callee: readonly string[] | undefined;
}

/** The checks that an adapter knows by their tokens, such as Rust's `?`. */
export function errorChecksAmong(tokens: readonly Token[], rules: TestRules): ErrorCheck[] {
  const { isErrorCheck } = rules;
  if (!isErrorCheck) return [];
  const checks: ErrorCheck[] = [];
  /** The latest call at each depth of parentheses. */
  const callees: (string[] | undefined)[] = [];
  let depth = 0;
  for (const [index, { kind, text, at }] of tokens.entries()) {
    if (isErrorCheck(text, tokens[index - 1]?.text ?? '')) {
      checks.push({ at, callee: callees[depth] });
    } else if (text === '(') callees[++depth] = undefined;
    else if (text === ')') depth--;
    else if (kind === 'word' && opensCall(tokens[index + 1], tokens[index + 2])) {
      callees[depth] = [...typeBefore(tokens, index), text];
    }
  }
  return checks;
}

/** In `Type::new` it is the type that tells whose function this is. */
function typeBefore(tokens: readonly Token[], index: number): string[] {
  const name = tokens[index - 2]?.text ?? '';
  return tokens[index - 1]?.text === '::' && /^\p{Lu}/u.test(name) ? [name] : [];
}

/** Whether a token is the message of such a check, as in `.expect("why")`. */
export function explainsErrorCheck(
  tokens: readonly Token[],
  index: number,
  { isErrorCheck }: TestRules,
): boolean {
  if (!isErrorCheck || tokens[index - 1]?.text !== '(') return false;
  return isErrorCheck(tokens[index - 2]?.text ?? '', tokens[index - 3]?.text ?? '');
}
