import { availableParallelism } from 'node:os';
import { REPORTS, type Language } from './inputs.ts';
import { prepare, type Argv, type Prepared } from './process.ts';
import type { Project } from './project.ts';
import type { Command } from './timing.ts';

export interface Peer extends Prepared {
  /** Its nearest thing to scoring every function, given where it is installed and what to read. */
  readonly argv: (home: string, source: string) => Argv;
}

const THREADS = String(availableParallelism());

const lizard: Peer = {
  name: 'lizard',
  recipe: ['pip_packages', 'lizard==1.26.3'],
  argv: (home, source) => [
    `${home}/env/bin/lizard`,
    ...['--languages=python', '--languages=php', '--exclude=*/tests/*'],
    ...[`--working_threads=${THREADS}`, '--ignore_warnings=-1', source],
  ],
};

const radon: Peer = {
  name: 'radon',
  recipe: ['pip_packages', 'radon==6.0.1'],
  argv: (home, source) => [`${home}/env/bin/radon`, 'cc', '--ignore=tests', source],
};

export const riskratchet: Peer = {
  name: 'riskratchet',
  recipe: ['pip_packages', 'riskratchet==0.3.12'],
  argv: (home, source) => [
    `${home}/env/bin/riskratchet`,
    ...['scan', source, '--coverage=coverage.json', '--no-auto-cov', '--exclude=*/tests/*'],
  ],
};

const gocyclo: Peer = {
  name: 'gocyclo',
  recipe: ['go_program', 'github.com/fzipp/gocyclo/cmd/gocyclo@v0.6.0'],
  argv: (home, source) => [
    'sh',
    '-c',
    `"$0/bin/gocyclo" ${source} && "$0/bin/go" tool cover -func=${REPORTS.go.file}`,
    home,
  ],
};

const cargoCrap: Peer = {
  name: 'cargo-crap',
  recipe: ['rust_program', 'cargo-crap@0.9.0'],
  argv: (home, source) => [`${home}/bin/cargo-crap`, '--lcov=target/lcov.info', `--path=${source}`],
};

const fallow: Peer = {
  name: 'fallow',
  recipe: ['npm_packages', 'fallow@3.54.0'],
  argv: (home) => [
    `${home}/node_modules/.bin/fallow`,
    ...['health', '--complexity', '--report-only', `--coverage=${REPORTS.typescript.file}`],
  ],
};

export const PEERS: Readonly<Record<Language, readonly Peer[]>> = {
  go: [gocyclo],
  php: [lizard],
  python: [lizard, radon],
  rust: [cargoCrap],
  typescript: [fallow],
};

export function peerOn(peer: Peer, { input, root }: Project): Command {
  return { label: peer.name, argv: peer.argv(prepare(peer), input.source), cwd: root };
}
