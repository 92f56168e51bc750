import type { RecursionRules, SyntaxNode } from '@gauntlet/core';
import type { Draft } from './outline.ts';

const LAST_WORD = /[\p{ID_Continue}$#]+$/u;

/** Gives a test of whether a function calls itself by name, in its own code or in a closure. */
export function selfCalls(
  { calls, ownCallees }: RecursionRules,
  text: string,
): (definition: SyntaxNode, unit: Draft) => boolean {
  return (definition, unit) => {
    const [name] = LAST_WORD.exec(unit.name) ?? [];
    // Calls are too common to visit in the pass, and few functions so much as mention themselves.
    const body = text.slice(unit.runsFrom, unit.end);
    if (name === undefined || !body.includes(name)) return false;
    return ownCallees(definition, name).some((callee) =>
      mentionsOf(callee, body).some((at) => {
        // The smallest node that holds a callee, and what follows it, is its call.
        const start = unit.runsFrom + at;
        const call = definition.descendantForIndex(start, start + callee.length + 1);
        return call && calls[call.type]?.(call) === callee;
      }),
    );
  };
}

/** Where the words occur other than as a member, or as part of a longer name. */
function mentionsOf(words: string, code: string): number[] {
  const mentions: number[] = [];
  for (let at = code.indexOf(words); at !== -1; at = code.indexOf(words, at + 1)) {
    const isMember = code[at - 1] === '.' && code[at - 2] !== '.';
    const isPart = /\w/.test(code.charAt(at - 1) + code.charAt(at + words.length));
    if (!isMember && !isPart) mentions.push(at);
  }
  return mentions;
}
