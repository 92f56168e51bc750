import { afterEdit, editHook, everyCommand } from './commands.ts';
import { bareParse, bareParseOfEdit, emptyNode } from './floors.ts';
import { cold, gauntlet } from './gauntlet.ts';
import {
  effect,
  LARGE,
  millionLines,
  networkx,
  symfony,
  threeMillionLines,
  toolz,
  type Input,
} from './inputs.ts';
import { peerOn, PEERS, riskratchet } from './peers.ts';
import { adoptGate, editAndRetest, moveATenth, openProject, type Project } from './project.ts';
import { memoryRow, timeRows, type Row } from './rows.ts';

export interface Suite {
  readonly name: string;
  readonly title: string;
  readonly inputs: readonly Input[];
  readonly rounds: number;
  readonly measure: (project: Project, rounds: number) => Row[] | Promise<Row[]>;
}

export const SUITES: readonly Suite[] = [
  {
    name: 'rerun',
    title: 'After one edit, with a new report',
    inputs: LARGE,
    rounds: 5,
    measure(project, rounds) {
      adoptGate(project);
      const ours = afterEdit(project, gauntlet(project, 'check'), editAndRetest);
      const comparisons = PEERS[project.input.language].map((peer) => ({
        ours,
        against: afterEdit(project, peerOn(peer, project), editAndRetest),
        atMost: 1 / 2,
      }));
      return timeRows(comparisons, { rounds, isWarm: true });
    },
  },
  {
    name: 'cold',
    title: 'With an empty cache',
    inputs: LARGE,
    rounds: 3,
    measure(project, rounds) {
      const ours = cold(gauntlet(project, 'scan'));
      const peers = project.input.language === 'python' ? [riskratchet] : [];
      const comparisons = [
        { ours, against: bareParse(project), atMost: 1.4 },
        ...peers.map((peer) => ({ ours, against: peerOn(peer, project), atMost: 1 / 7 })),
      ];
      return timeRows(comparisons, { rounds, isWarm: false });
    },
  },
  {
    name: 'small',
    title: 'A small project',
    inputs: [toolz],
    rounds: 11,
    measure(project, rounds) {
      adoptGate(project);
      const comparisons = ['check', 'scan'].map((line) => ({
        ours: afterEdit(project, gauntlet(project, line), editAndRetest),
        against: emptyNode,
        atMost: 3,
      }));
      return timeRows(comparisons, { rounds, isWarm: true });
    },
  },
  {
    name: 'edit',
    title: 'On a small diff',
    inputs: [toolz, networkx, effect],
    rounds: 11,
    measure(project, rounds) {
      adoptGate(project);
      const comparisons = [editHook(project), gauntlet(project, 'check --only hatches')].map(
        (command) => ({ ours: afterEdit(project, command), against: emptyNode, atMost: 3 }),
      );
      const floor = { ours: bareParseOfEdit(project), against: emptyNode };
      return timeRows([...comparisons, floor], { rounds, isWarm: true });
    },
  },
  {
    name: 'scale',
    title: 'Ten times the input, with an empty cache',
    inputs: [millionLines],
    rounds: 3,
    async measure(project, rounds) {
      const ours = cold(gauntlet(project, 'scan'));
      const tenth = cold(gauntlet(await openProject(symfony), 'scan'));
      const against = { ...tenth, label: `the same on ${symfony.name}` };
      return timeRows([{ ours, against, atMost: 11 }], { rounds, isWarm: false });
    },
  },
  {
    name: 'memory',
    title: 'Memory',
    inputs: [threeMillionLines],
    rounds: 1,
    measure(project) {
      adoptGate(project);
      const check = gauntlet(project, 'check');
      const first = { ...cold(check), label: `${check.label}, with an empty cache` };
      return [first, check].map((command) => memoryRow(command, 1000));
    },
  },
  {
    name: 'moves',
    title: 'With a tenth of the files moved',
    inputs: [threeMillionLines],
    rounds: 3,
    measure(project, rounds) {
      adoptGate(project);
      moveATenth(project);
      const [ours, against] = [gauntlet(project, 'check'), gauntlet(project, 'scan')];
      // Adopting the gate filled the cache, which goes by content.
      return timeRows([{ ours, against, atMost: 2 }], { rounds, isWarm: false });
    },
  },
  {
    name: 'commands',
    title: 'Every command and format',
    inputs: [toolz, networkx, millionLines],
    rounds: 3,
    measure(project, rounds) {
      adoptGate(project);
      editAndRetest(project);
      const comparisons = everyCommand(project).map((ours) => ({ ours, against: emptyNode }));
      return timeRows(comparisons, { rounds, isWarm: false });
    },
  },
];
