import type { Command } from '../command.ts';
import { audit } from './audit.ts';
import { accept, baseline } from './baseline.ts';
import { check, diff } from './check.ts';
import { config } from './config.ts';
import { explain } from './explain.ts';
import { hatches } from './hatches.ts';
import { hook } from './hook.ts';
import { init } from './init.ts';
import { scan } from './scan.ts';
import { ratchet, verify } from './thresholds.ts';

export const commands: readonly Command[] = [
  init,
  check,
  diff,
  scan,
  explain,
  hatches,
  audit,
  baseline,
  accept,
  ratchet,
  verify,
  config,
  hook,
];
