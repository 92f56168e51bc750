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
    const callees = ownCallees(definition, name).filter((callee) => body.includes(callee));
    if (callees.length === 0) return false;
    return definition
      .descendantsOfType(callTypes)
      .some((call) => callees.includes(calls[call.type]?.(call) ?? ''));
  };
}
