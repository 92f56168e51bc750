import type { Prepared } from './process.ts';

export type Language = 'go' | 'php' | 'python' | 'rust' | 'typescript';

export interface Input extends Prepared {
  readonly language: Language;
  /** The input that this one is made from. Its folder is the recipe's last argument. */
  readonly original?: Input;
  /** The folders that have a report each, if it is a monorepo. */
  readonly projects?: readonly string[];
  /** The folder that the peers are given. */
  readonly source: string;
  /** Part of a string inside a function. */
  readonly edit: { readonly file: string; readonly text: string };
  /** Never profile or tune on it: it shows whether a gain carries over to other code. */
  readonly isHeldOut?: boolean;
}

/** Each language's report, and a number in it that differs from one test run to the next. */
export const REPORTS: Readonly<Record<Language, { file: string; varying: RegExp }>> = {
  go: { file: 'coverage.out', varying: / [1-9]\d*$/m },
  php: { file: 'coverage.xml', varying: /generated="\d+/ },
  python: { file: 'coverage.xml', varying: /timestamp="\d+/ },
  rust: { file: 'target/llvm-cov.json', varying: /"count":[1-9]\d*(?=,"filenames")/ },
  typescript: { file: 'coverage/coverage-final.json', varying: /"s":\{"0":[1-9]\d*/ },
};

export function reportsOf({ language, projects = ['.'] }: Input): string[] {
  return projects.map((folder) => `${folder}/${REPORTS[language].file}`);
}

export const toolz: Input = {
  name: 'toolz',
  language: 'python',
  recipe: ['python_input', 'toolz', '1.2.0', '-m', 'pytest', 'toolz/tests/test_itertoolz.py'],
  source: 'toolz',
  edit: { file: 'toolz/itertoolz.py', text: 'Too few sequences given' },
};

export const networkx: Input = {
  name: 'networkx',
  language: 'python',
  recipe: ['python_input', 'networkx', '3.6.1', '-m', 'pytest', 'networkx/algorithms/traversal'],
  source: 'networkx',
  edit: { file: 'networkx/algorithms/dag.py', text: 'RuntimeError("Graph changed' },
};

export const effect: Input = {
  name: 'effect',
  language: 'typescript',
  recipe: ['typescript_input', 'effect@3.22.6', 'src/Option.ts'],
  source: 'src',
  edit: { file: 'src/Duration.ts', text: 'Invalid DurationInput' },
};

const xTools: Input = {
  name: 'x-tools',
  language: 'go',
  recipe: ['go_input', 'golang.org/x/tools@v0.42.0', 'txtar'],
  source: '.',
  edit: { file: 'cover/profile.go', text: 'bad mode line' },
};

const tokio: Input = {
  name: 'tokio',
  language: 'rust',
  recipe: [
    'rust_input',
    'tokio',
    '1.55.1',
    'full',
    'tokio::runtime::Runtime::new().unwrap().block_on(tokio::task::yield_now());',
  ],
  source: 'src',
  edit: { file: 'src/runtime/thread_id.rs', text: 'bitspace exhausted' },
};

const SYMFONY_COMPONENTS = `cache config console css-selector dependency-injection dom-crawler
  event-dispatcher expression-language finder http-foundation http-kernel mime process routing yaml`;

export const symfony: Input = {
  name: 'symfony',
  language: 'php',
  recipe: ['symfony_input', '5.4.53+dfsg-0+deb12u1', ...SYMFONY_COMPONENTS.split(/\s+/)],
  source: 'src',
  edit: { file: 'src/Yaml/Parser.php', text: 'The maximum nesting depth' },
};

const django: Input = {
  name: 'django',
  language: 'python',
  recipe: ['python_input', 'django', '5.2.20', '-m', 'django', 'help'],
  source: 'django',
  edit: { file: 'django/utils/http.py', text: 'Base36 input too large' },
  isHeldOut: true,
};

const xNet: Input = {
  name: 'x-net',
  language: 'go',
  recipe: ['go_input', 'golang.org/x/net@v0.50.0', 'html'],
  source: '.',
  edit: { file: 'html/render.go', text: 'cannot render an ErrorNode' },
  isHeldOut: true,
};

function symfonyTimes(copies: number): Input {
  return {
    name: `symfony-x${copies}`,
    language: 'php',
    recipe: ['php_copies', String(copies)],
    original: symfony,
    projects: Array.from({ length: copies }, (_, index) => String(index + 1).padStart(2, '0')),
    source: '.',
    edit: { ...symfony.edit, file: `01/${symfony.edit.file}` },
  };
}

export const millionLines = symfonyTimes(10);
export const threeMillionLines = symfonyTimes(25);

/** Each has 100,000 lines or more, but for x-net, which has 75,000. */
export const LARGE: readonly Input[] = [networkx, effect, xTools, tokio, symfony, django, xNet];
