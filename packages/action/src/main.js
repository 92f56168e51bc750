import { perform } from './perform.js';

// Node's own exit code for a crash is 1, which would read as a verdict.
process.on('uncaughtException', (error) => {
  console.error(error);
  process.exit(2);
});

const print = (/** @type {string} */ text) => void process.stdout.write(text);
process.exitCode = await perform(process.argv[2] ?? '', { env: process.env, print });
