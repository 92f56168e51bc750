import type { Command } from '../command.ts';
import { init } from './init.ts';
import { ratchet, verify } from './thresholds.ts';

export const commands: readonly Command[] = [init, ratchet, verify];
