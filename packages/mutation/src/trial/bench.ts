import type { MutantStatus, TestedProject, TestStage } from '@gauntlet/core';
import type { PrivateCopy } from '../private/copy.ts';
import { ProcessGroup, runCommand, type Place, type Run } from '../private/process.ts';
import type { Scratch } from '../private/scratch.ts';
import { Editor, type Change, type Dating } from './editor.ts';
import { placeOf, type MutatedProject } from './place.ts';

/** A mutant's tests may take this many times as long as the clean run, and the slack on top. */
const TIMEOUT_FACTOR = 3;

export interface Stage extends TestStage {
  readonly project: MutatedProject;
}

/** One private copy, in which one thing runs at a time. */
export class Bench {
  readonly #copy: PrivateCopy;
  readonly #scratch: Scratch;
  readonly #slackMs: number;
  readonly #editor: Editor;
  readonly #places = new Map<MutatedProject, TestedProject & Place>();
  readonly #cleanRuns = new Map<string, Run>();
  #warm: { readonly key: string; readonly group: ProcessGroup } | undefined;

  constructor(copy: PrivateCopy, scratch: Scratch, slackMs: number) {
    this.#copy = copy;
    this.#scratch = scratch;
    this.#slackMs = slackMs;
    this.#editor = new Editor(copy.root);
  }

  stagesFor(project: MutatedProject, path: string): Stage[] {
    const { adapter, folder, testCommand } = project;
    const stages =
      testCommand === undefined
        ? adapter.mutation?.stages(this.#place(project), path.slice(folder.length))
        : [{ test: testCommand }];
    return (stages ?? []).map((stage) => ({ ...stage, project }));
  }

  /** How a stage does on the code as it is. It runs once. */
  async cleanRun(stage: Stage): Promise<Run> {
    const known = this.#cleanRuns.get(keyOf(stage));
    if (known) return known;
    this.#editor.apply(undefined, datingFor(stage));
    const run = (await this.#failedBuild(stage)) ?? (await this.#test(stage));
    this.#cleanRuns.set(keyOf(stage), run);
    return run;
  }

  async judge(stage: Stage, change: Change): Promise<MutantStatus> {
    const clean = await this.cleanRun(stage);
    this.#editor.apply(change, datingFor(stage));
    if (await this.#failedBuild(stage)) return 'invalid';
    const { outcome, output } = await this.#test(stage, clean.ms * TIMEOUT_FACTOR + this.#slackMs);
    if (outcome !== 'failed') return outcome === 'passed' ? 'survived' : 'timeout';
    // Tests that print such words when they pass say nothing by printing them.
    const invalid = stage.project.adapter.mutation?.invalid;
    return invalid?.test(output) && !invalid.test(clean.output) ? 'invalid' : 'killed';
  }

  async close(): Promise<void> {
    await this.#warm?.group.end();
  }

  async #failedBuild({ build, project }: Stage): Promise<Run | undefined> {
    if (build === undefined) return undefined;
    const run = await runCommand(build, this.#place(project), this.#scratch);
    return run.outcome === 'passed' ? undefined : run;
  }

  async #test(stage: Stage, timeoutMs?: number): Promise<Run> {
    const limits = { signal: this.#scratch.signal, timeoutMs };
    const place = this.#place(stage.project);
    const key = keyOf(stage);
    // A warm runner expects changes to its own file alone, so it ends when anything else runs.
    if (this.#warm?.key !== key) await this.close();
    if (!stage.isWarm) return runCommand(stage.test, place, limits);
    if (this.#warm?.group.hasEnded !== false) {
      await this.close();
      this.#warm = { key, group: new ProcessGroup(stage.test, place) };
    }
    return this.#warm.group.ask(limits);
  }

  #place(project: MutatedProject): TestedProject & Place {
    const place = this.#places.get(project) ?? placeOf(project, this.#copy, this.#scratch);
    this.#places.set(project, place);
    return place;
  }
}

function datingFor({ build }: Stage): Dating {
  return build === undefined ? 'own second' : 'clock';
}

export function keyOf({ project, test }: Stage): string {
  return `${project.folder}\0${test}`;
}
