import { serveBatch } from '@gauntlet/engine';
import { adapters } from './adapters.ts';
import { kit } from './kit.ts';

await serveBatch(adapters, kit);
