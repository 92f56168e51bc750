export { clover } from './clover.ts';
export { cobertura } from './cobertura.ts';
export { list, object, parseJson, type JsonObject } from './json.ts';
export { lcov } from './lcov.ts';
export { blockMarks, outcomes, wholeNumber } from './marks.ts';
export { attribute, readXml, tagsIn, unescapeXml, type XmlElement } from './xml.ts';
