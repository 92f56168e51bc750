import { codeOf } from './repair.ts';

/** One attribute, on its own or as an argument of `cfg_attr`. */
export interface Attribute {
  readonly offset: number;
  /** Without whitespace, and with its strings filled in, such as `allow(dead_code)`. */
  readonly code: string;
  readonly isInner: boolean;
  /** An offset in the code that it applies to. */
  readonly appliesAt: number;
  /** The predicates of the `cfg_attr`s around it. */
  readonly conditions: readonly string[];
}

type Span = readonly [start: number, end: number];

const RUN = /(?:#\s*!?\s*\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\]\s*)+/g;

/** Reads the tokens, because the tree lacks the attributes in macros and in repaired code. */
export function attributesIn(text: string): Attribute[] {
  const code = codeOf(text);

  function read([start, end]: Span, conditions: readonly string[]): Entry[] {
    const written = code.slice(start, end);
    const offset = start + written.search(/\S/);
    if (!/^\s*cfg_attr\s*\(/.test(written)) return [{ offset, code: compact(written), conditions }];
    const [predicate = [0, 0], ...rest] = itemsOf(code, code.indexOf('(', start));
    const condition = compact(text.slice(...predicate)).replace(/,\)/g, ')');
    return rest.flatMap((item) => read(item, [...conditions, condition]));
  }

  return [...code.matchAll(RUN)].flatMap(({ 0: run, index: runStart }) =>
    [...run.matchAll(/#\s*(!?)\s*\[/g)].flatMap(({ 0: opening, 1: bang, index }) => {
      const isInner = bang === '!';
      const appliesAt = runStart + (isInner ? index : run.length);
      return itemsOf(code, runStart + index + opening.length - 1)
        .flatMap((item) => read(item, []))
        .map((entry) => ({ ...entry, isInner, appliesAt }));
    }),
  );
}

type Entry = Pick<Attribute, 'offset' | 'code' | 'conditions'>;

/** What stands between the commas of the list that opens at an offset. */
function itemsOf(code: string, open: number): Span[] {
  const items: Span[] = [];
  let start = open + 1;
  for (let at = start, depth = 1; depth > 0 && at < code.length; at++) {
    const character = code.charAt(at);
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth === 0 || (depth === 1 && character === ',')) {
      items.push([start, at]);
      start = at + 1;
    }
  }
  return items;
}

function compact(text: string): string {
  return text.replace(/\s/g, '');
}
