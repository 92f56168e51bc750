// Usage: time-verdicts.js COUNT NAME PATTERN COMMAND...
// Prints when a command gave its first and its COUNTth verdict, and then interrupts it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { performance } from 'node:perf_hooks';
import { createInterface } from 'node:readline';

const [count, name, pattern, command, ...args] = process.argv.slice(2);
const started = performance.now();
const child = spawn(command, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
const interrupt = () => process.kill(-child.pid, 'SIGINT');
process.on('SIGINT', interrupt);

const seconds = [];
for (const input of [child.stdout, child.stderr]) {
  createInterface({ input }).on('line', (line) => {
    const now = ((performance.now() - started) / 1000).toFixed(1);
    console.error(`${now} ${line}`);
    if (new RegExp(pattern).test(line) && seconds.push(now) === Number(count)) interrupt();
  });
}
await once(child, 'exit');

const last = seconds[count - 1];
if (last === undefined) throw new Error(`${name} gave only ${seconds.length} verdicts`);
const load = loadavg()[0].toFixed(1);
console.log(`${name}: first verdict ${seconds[0]} s, ${count} verdicts ${last} s, load ${load}`);
