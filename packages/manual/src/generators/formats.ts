import { FORMATS } from '@gauntlet/reporters';
import { code, table } from '../markdown.ts';
import type { Generator } from '../render.ts';
import { schemaFile, SCHEMAS } from './schemas.ts';

export const formats: Generator = {
  file: 'docs/formats.md',
  regions: {
    formats: () =>
      table(
        ['Format', 'For'],
        Object.entries(FORMATS).map(([name, { purpose }]) => [code(name), purpose]),
      ),
    schemas: () =>
      table(
        ['Schema', 'Describes'],
        Object.entries(SCHEMAS).map(([name, { of }]) => [`[${name}](../${schemaFile(name)})`, of]),
      ),
    keys: () => table(['Output', 'Place', 'Keys'], OUTPUTS.flatMap(keyRows)),
  },
};

const OUTPUTS = ['scorer', 'scan', 'check', 'diff', 'explain', 'hatches', 'audit'];

type Entries = Readonly<Record<string, Shape>>;

/** As much of a valibot schema as tells its keys. */
interface Shape {
  readonly type: string;
  readonly entries?: Entries;
  readonly item?: Shape;
}

/** A part that an earlier output has too is listed once, there. */
function keyRows(name: string, index: number): string[][] {
  const entriesOf = (output: string): Entries => {
    const shape: Shape | undefined = SCHEMAS[output]?.schema;
    return shape?.entries ?? {};
  };
  const inner = (shape: Shape): Entries | undefined => (shape.item ?? shape).entries;
  const earlier = OUTPUTS.slice(0, index).flatMap((each) =>
    Object.values(entriesOf(each)).map(inner),
  );
  const keys = (entries: Entries): string => Object.keys(entries).map(code).join(' ');
  return [
    [name, 'top level', keys(entriesOf(name))],
    ...Object.entries(entriesOf(name)).flatMap(([key, shape]) => {
      const entries = inner(shape);
      if (!entries || earlier.includes(entries)) return [];
      return [['', code(shape.item ? `${key}[]` : key), keys(entries)]];
    }),
  ];
}
