import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { REPOSITORY } from '../src/registry.ts';

interface Language {
  detect: string[];
  setups: { probe: string; install: string; coverage_command: string }[];
  default_report: string;
  score_command: string;
  flags: Record<string, string>;
}

interface Manifest {
  install: string;
  gate: { init: string; check: string };
  languages: Record<string, Language>;
  commands: Record<string, { flags: Record<string, string> }>;
  finding_kinds: string[];
}

export const read = (file: string) => readFileSync(join(REPOSITORY, file), 'utf8');

/** As its readers get it: from the file, and not from the code that wrote it. */
export const manifest: Manifest = parse(read('adapters.yml'));
