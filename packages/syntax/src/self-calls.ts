import type { RecursionRules, SyntaxNode } from '@gauntlet/core';
import type { Draft } from './outline.ts';

const LAST_WORD = /[\p{ID_Continue}$#]+$/u;

/** Gives a test of whether a function calls itself by name, in its own code or in a closure. */
export function selfCalls(
  { calls, ownCallees }: RecursionRules,
  text: string,
): (definition: SyntaxNode, unit: Draft) => boolean {
  const callTypes = Object.keys(calls);
  return (definition, unit) => {
    const [name] = LAST_WORD.exec(unit.name) ?? [];
    // Calls are too common to visit in the pass, and few functions so much as mention themselves.
    const body = text.slice(unit.runsFrom, unit.end);
    if (name === undefined || !body.includes(name)) return false;
    const callees = ownCallees(definition, name).filter((callee) => standsAlone(body, callee));
    if (callees.length === 0) return false;
    return definition
      .descendantsOfType(callTypes)
      .some((call) => callees.includes(calls[call.type]?.(call) ?? ''));
  };
}

/** Whether the words occur other than as a member, or as part of a longer name. */
function standsAlone(code: string, words: string): boolean {
  for (let at = code.indexOf(words); at !== -1; at = code.indexOf(words, at + 1)) {
    const isMember = code[at - 1] === '.' && code[at - 2] !== '.';
    if (!isMember && !/\w/.test(code.charAt(at - 1) + code.charAt(at + words.length))) return true;
  }
  return false;
}
