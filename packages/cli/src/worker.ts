import { serveBatch } from '@gauntlet/engine';
import { adapters } from './adapters.ts';

await serveBatch(adapters);
