export { adapters } from './adapters.ts';
