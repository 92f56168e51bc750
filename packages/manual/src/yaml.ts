import { stringify } from 'yaml';

export function generatedYaml(value: object, ...notes: readonly string[]): string {
  const header = [...notes, '`npm run generate` writes this file, from packages/manual.'];
  const body = stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
  return `${header.map((line) => `# ${line}\n`).join('')}${body}`;
}
