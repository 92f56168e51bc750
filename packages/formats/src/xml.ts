/** Attributes are keyed with a leading `@`, and children by their tag. */
export interface XmlElement {
  readonly [key: `@${string}`]: string | undefined;
  readonly '#text'?: string;
}

export interface XmlQuery {
  readonly root: string;
  /** Elements whose content is left as text, for `tagsIn`, which is several times faster. */
  readonly raw: string;
}

/** Gives a lookup of elements by tag. Entities that the document declares are never expanded. */
export async function readXml(
  text: string,
  { root, raw }: XmlQuery,
): Promise<(tag: string) => XmlElement[]> {
  // The parser does not check that a document is whole.
  if (!new RegExp(`</${root}>\\s*$`).test(text.slice(-1024))) {
    throw new Error(`it is cut off before </${root}>`);
  }
  const { XMLParser } = await import('fast-xml-parser');
  const document: unknown = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    alwaysCreateTextNode: true,
    parseTagValue: false,
    processEntities: false,
    stopNodes: [`*.${raw}`],
  }).parse(text);
  return (tag) => elementsIn(document, tag);
}

function elementsIn(parent: unknown, tag: string): XmlElement[] {
  if (typeof parent !== 'object' || parent === null) return [];
  return Object.entries(parent).flatMap(([key, child]: [string, unknown]) =>
    key === tag ? ([child].flat() as XmlElement[]) : elementsIn(child, tag),
  );
}

/** The opening tags of one name in a raw element. */
export function tagsIn(content: string, tag: string): string[] {
  return content.match(new RegExp(`<${tag}\\s(?:"[^"]*"|'[^']*'|[^"'<>])*>`, 'g')) ?? [];
}

/** Gives a reader of one attribute from an opening tag. */
export function attribute(name: string): (tag: string) => string | undefined {
  const pattern = new RegExp(`\\s${name}=["']([^"']*)`);
  return (tag) => pattern.exec(tag)?.[1];
}

const PREDEFINED: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

/** Resolves the escapes that XML itself defines, and no others. */
export function unescapeXml(text: string): string {
  return text.replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (whole, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (PREDEFINED[name ?? ''] ?? whole),
  );
}
