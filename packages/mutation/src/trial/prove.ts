import { GauntletError } from '@gauntlet/core';
import type { MutatedFile } from '../mutants/mutant.ts';
import { lastWords, type Run } from '../private/process.ts';
import { keyOf, type Bench, type Stage } from './bench.ts';
import type { MutatedProject } from './place.ts';

/** Whether a stage notices a file's canary. All copies are made alike, so one asks for all. */
export type Proofs = Map<string, Promise<boolean>>;

/**
 * The stages that judge a file's mutants on a bench. Each has passed there on the clean code, and
 * one has failed on the canary, so that neither a kill nor a survivor can be an artefact.
 */
export async function provenStages(
  bench: Bench,
  project: MutatedProject,
  { path, source }: MutatedFile,
  proofs: Proofs,
): Promise<Stage[]> {
  const canary = { path, text: project.adapter.mutation?.canary(source.text) ?? '' };
  const notices = (stage: Stage): Promise<boolean> => {
    const key = `${path}\0${keyOf(stage)}`;
    const proof =
      proofs.get(key) ??
      bench.judge(stage, canary).then((status) => status === 'killed' || status === 'invalid');
    proofs.set(key, proof);
    return proof;
  };

  const stages = bench.stagesFor(project, path);
  const passing: Stage[] = [];
  let isProven = false;
  for (const stage of stages) {
    const run = await bench.cleanRun(stage);
    if (run.outcome !== 'passed') {
      if (stage === stages.at(-1)) throw uncleanRun(stage, run);
      continue;
    }
    passing.push(stage);
    isProven ||= await notices(stage);
    if (isProven && stage.isEnough) break;
  }
  if (isProven) return passing;
  throw new GauntletError(
    `The tests do not load the private copy of ${path}: \`${stages.at(-1)?.test}\` passed with that file broken, so every mutant would survive.`,
    project.adapter.mutation?.notLoadedHint ?? '',
  );
}

function uncleanRun({ project, test }: Stage, run: Run): GauntletError {
  return new GauntletError(
    `The tests fail without any mutant: \`${test}\` in a private copy of ${project.folder || './'} ended with\n${lastWords(run)}`,
    'Fix them, or name the command that runs them with --test-command. If they cannot run side by side, pass --jobs 1.',
  );
}
