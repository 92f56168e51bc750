import { join } from 'node:path';
import {
  configWithProjects,
  crapOf,
  GauntletError,
  initialThresholds,
  NO_COVERAGE,
  type ProjectConfig,
  type ScanReport,
} from '@gauntlet/core';
import { readText, shownPath, writeAtomically } from '../files/io.ts';
import { candidatePlaces, findReport, IN_NO_PROJECT } from '../survey/detect.ts';
import { layoutOf } from '../survey/layout.ts';
import { describeProjects, leftOutOf } from '../survey/scan.ts';
import type { SurveyRequest } from '../survey/survey.ts';
import { baselinePath, CONFIG_FILE, type Workspace } from '../survey/workspace.ts';
import { THRESHOLDS_FILE } from '../thresholds-file.ts';
import { linesToIgnore } from './leftovers.ts';
import { startBaseline } from './record.ts';
import { prepareTrial } from './trial.ts';

const PLACEHOLDER_CEILING = 8;
/** The CRAP limit that the metric's authors gave. A lower one buys tests for the arithmetic. */
const LOWEST_MEASURED_CEILING = 30;

export interface InitRequest extends SurveyRequest {
  readonly crapCeiling?: number;
  readonly thresholds?: string;
  readonly force: boolean;
}

export interface Initialised {
  readonly crap_ceiling: number;
  readonly placeholder: boolean;
  /** From the working folder. */
  readonly written: readonly string[];
  readonly functions: number | null;
  readonly projects: ScanReport['projects'];
  /** The source files that are in no project. */
  readonly strays: readonly string[];
  /** Lines for the repository's `.gitignore`. */
  readonly to_ignore: readonly string[];
}

/** Writes a ceiling that was given, and measures nothing. */
export async function initCeiling(
  path: string,
  ceiling: number | undefined,
  force: boolean,
): Promise<Initialised> {
  refuseOverwrite(path, force);
  const placeholder = ceiling === undefined;
  await writeAtomically(
    path,
    initialThresholds(ceiling ?? PLACEHOLDER_CEILING, { isPlaceholder: placeholder }),
  );
  return {
    crap_ceiling: ceiling ?? PLACEHOLDER_CEILING,
    placeholder,
    written: [shownPath(path)],
    functions: null,
    projects: [],
    strays: [],
    to_ignore: [],
  };
}

/** Measures the workspace, and writes a gate that it passes. A config keeps every key it has. */
export async function initGate(workspace: Workspace, request: InitRequest): Promise<Initialised> {
  const { root } = workspace;
  const thresholds = request.thresholds ?? join(root, THRESHOLDS_FILE);
  for (const path of [thresholds, baselinePath(workspace)]) refuseOverwrite(path, request.force);
  if (!request.run && !request.coverage?.length && !hasReports(workspace)) {
    return initCeiling(thresholds, undefined, request.force);
  }

  // Projects that someone listed are not rewritten, so the reports that they name must be there.
  const allowMissingReports = workspace.config.projects === undefined;
  const trial = await prepareTrial(workspace, { ...request, allowMissingReports }, undefined);
  const { subjects } = trial.survey;
  const reports = trial.survey.projects.flatMap((project) => project.reports);
  const toIgnore = await linesToIgnore(workspace.tree, reports);
  const highest = subjects.reduce(
    (most, subject) => Math.max(most, crapOf(subject)),
    LOWEST_MEASURED_CEILING,
  );
  const ceiling = request.crapCeiling ?? roundUp(highest);
  const projects = describeProjects(workspace, trial.survey);
  const config = join(root, CONFIG_FILE);
  const configText = readText(config);
  const pinned = allowMissingReports ? projectsToPin(projects, request) : [];
  const writesConfig = configText === undefined || pinned.length > 0;
  if (writesConfig) await writeAtomically(config, configWithProjects(configText, pinned));
  await startBaseline(trial);
  await writeAtomically(thresholds, initialThresholds(ceiling));
  const written = [thresholds, ...(writesConfig ? [config] : []), baselinePath(workspace)].map(
    shownPath,
  );
  return {
    crap_ceiling: ceiling,
    placeholder: false,
    written,
    functions: subjects.length,
    projects,
    strays: leftOutOf(workspace, trial.survey)
      .filter(({ reason }) => reason === IN_NO_PROJECT)
      .map(({ file }) => file),
    to_ignore: toIgnore,
  };
}

/** A placeholder holds nothing to lose, and its own advice is to run `init` again. */
function refuseOverwrite(path: string, force: boolean): void {
  const text = force ? undefined : readText(path);
  if (
    text === undefined ||
    text === initialThresholds(PLACEHOLDER_CEILING, { isPlaceholder: true })
  )
    return;
  throw new GauntletError(
    `${shownPath(path)} exists already.`,
    '`gauntlet baseline` records the code, and `gauntlet ratchet` tightens a limit. To start over, pass --force.',
  );
}

function hasReports(workspace: Workspace): boolean {
  return candidatePlaces(workspace, layoutOf(workspace)).some(
    (place) => place.written ?? findReport(workspace, place),
  );
}

function roundUp(score: number): number {
  const rounded = Number(score.toFixed(2));
  return rounded >= score ? rounded : Number((rounded + 0.01).toFixed(2));
}

/** Detection stays on where it finds the same, so that projects added later are gated too. */
function projectsToPin(
  projects: ScanReport['projects'],
  { coverage = [] }: InitRequest,
): ProjectConfig[] {
  if (coverage.length === 0 && projects.every(({ reports }) => reports.length > 0)) return [];
  return projects.map(({ dir, language, reports }) => {
    return { dir, language, coverage: reports.length > 1 ? reports : (reports[0] ?? NO_COVERAGE) };
  });
}
