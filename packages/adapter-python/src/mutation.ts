import { delimiter, join, posix } from 'node:path';
import {
  codeIn,
  dropping,
  flipping,
  negating,
  shellPath,
  swapping,
  SWAPS,
  wrongReturn,
  type MutationRules,
  type TestedProject,
} from '@gauntlet/core';
import { barePytest } from './command.ts';

const OPERATIONS = [
  'binary_operator',
  'boolean_operator',
  'comparison_operator',
  'augmented_assignment',
];

const PYTHON_SWAPS = {
  ...SWAPS,
  comparison: { ...SWAPS.comparison, is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' },
  arithmetic: { ...SWAPS.arithmetic, '//': '*' },
};

/** Folders that hold packages without being one. */
const IMPORT_ROOTS = ['src', 'lib', 'python'];

const not = (text: string): string => `not (${text})`;

export const mutation: MutationRules = {
  operators: [
    swapping(OPERATIONS, PYTHON_SWAPS),
    negating(['if_statement', 'elif_clause', 'while_statement'], not),
    negating(['conditional_expression'], not, (node) => codeIn(node)[1]),
    negating(['if_clause'], not, (node) => codeIn(node)[0]),
    flipping(['true', 'false'], ['True', 'False']),
    { return_statement: (node) => wrongReturn(codeIn(node)[0], [[/^/, 'None']]) },
    dropping(({ type }) => type === 'call' || type === 'await', 'pass'),
  ],
  canary: (text) => `${text}\nimport os; os._exit(1)\n`,
  stages({ read, tests }, file) {
    const pytest = `${barePytest(read)} -x -q`;
    const name = posix.basename(file.replace(/\/__init__\.py$/, ''), '.py').replace(/^_+/, '');
    const namesakes = tests.filter((test) =>
      [`test_${name}.py`, `${name}_test.py`].includes(posix.basename(test)),
    );
    const isNarrower = namesakes.length > 0 && namesakes.length < tests.length;
    const narrow = isNarrower ? [{ test: `${pytest} ${namesakes.map(shellPath).join(' ')}` }] : [];
    return [...narrow, { test: pytest }];
  },
  invalid:
    /^_+ ERROR collecting |^ImportError while loading conftest|^ImportError: Failed to import test module|^(Syntax|Indentation)Error: /m,
  environment: (project) => ({
    // This comes before whatever an editable install adds.
    PYTHONPATH: [project.inherited.PYTHONPATH, ...importRoots(project)]
      .filter(Boolean)
      .join(delimiter),
    // A virtual environment may be inside the original, and must not gain bytecode.
    PYTHONPYCACHEPREFIX: project.spare,
    PYTHONDONTWRITEBYTECODE: undefined,
  }),
  caches: ['__pycache__', '.tox', '.nox'],
  notLoadedHint:
    'The tests may import an installed copy of the package. Put the folder that holds its source on PYTHONPATH.',
};

function importRoots({ folder, sources }: TestedProject): string[] {
  const roots = IMPORT_ROOTS.filter(
    (root) =>
      sources.some((source) => source.startsWith(`${root}/`)) &&
      !sources.includes(`${root}/__init__.py`),
  );
  return [...roots, '.'].map((root) => join(folder, root));
}
