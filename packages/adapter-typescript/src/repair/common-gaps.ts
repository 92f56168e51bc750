import { swapAll, type Swap } from '@gauntlet/core';

const VARIANCE =
  /\b(?:in out|in|out)(?= [\w$]+\s*(?:[,>=]|extends\b))(?<=[<,]\s*(?:in out|in|out))/g;

/** The end of a line's code, where it is no operator and no comment. */
const OPERAND = /^(?:(?!\/\/).)*(?:[\w$\])}"'`]|(?<!=)>)/;
const COMMENTS = /(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*/;
/** These start no cast, element or list of type arguments. */
const TYPE_PARAMETERS =
  /<\s*(?:const\s+)?[\w$]+\s*(?:,|=(?!=)|extends\b|>\(\s*(?:\)|(?:\.\.\.)?[\w$]+\??):)/;

/** The last of the indentation before a generic call signature that follows no semicolon. */
const SIGNATURE = new RegExp(
  String.raw`[ \t](?=${TYPE_PARAMETERS.source})(?<=\n[ \t]+)(?<=${OPERAND.source}${COMMENTS.source})`,
  'gm',
);

const SWAPS: readonly Swap[] = [
  [VARIANCE, ''],
  [SIGNATURE, ';'],
  // An escaped backtick in a template literal type.
  [/\\`(?<!\\\\`)/g, '__'],
  // The grammar takes the last name in `a as B.C.D` for a member of the value.
  [/\b(?:as|satisfies) [\w$]+(?:\.[\w$]+){2,}/g, (cast) => cast.replaceAll('.', '_')],
];

/**
 * Some libraries have these in most files, and to find them by failing takes three parses. In a
 * comment or a string a swap is harmless. In other code it makes an error, which the repair mends.
 */
export function withoutCommonGaps(text: string): string {
  return swapAll(text, SWAPS);
}
