/**
 * @typedef {object} Outcome
 * @property {0 | 1 | 2} code
 * @property {string} summary Markdown, for the job's page.
 * @property {string} [comment] The same, within the size of a comment.
 * @property {string} [error] Plain text, for an annotation.
 */

const LONGEST_EXCERPT = 20_000;

/** @type {(thrown: unknown) => Outcome} */
export function errorOutcome(thrown) {
  const error = messageOf(thrown);
  const summary = `## gauntlet: ERROR\n\nThere is no verdict on this change.\n\n${fenced(error)}`;
  return { code: 2, summary, error };
}

/** @type {(thrown: unknown) => string} */
export function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/**
 * A code block that nothing in the text can close.
 * @type {(text: string) => string}
 */
export function fenced(text) {
  const excerpt = clipped(text, LONGEST_EXCERPT);
  let fence = '```';
  while (excerpt.includes(fence)) fence += '`';
  return `${fence}text\n${excerpt}\n${fence}`;
}

/**
 * Cuts at the end of a line, so that no escape is cut in two.
 * @type {(text: string, length: number) => string}
 */
export function clipped(text, length) {
  if (text.length <= length) return text;
  const rest = '\n\nThe rest is in the log.';
  return text.slice(0, Math.max(0, text.lastIndexOf('\n', length - rest.length))) + rest;
}
