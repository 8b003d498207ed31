import { availableParallelism, cpus } from 'node:os';
import { SUITES } from './suites';

const args = process.argv.slice(2);
const named = args.filter((arg) => !arg.startsWith('--'));
const flags = Object.fromEntries(
  args.filter((arg) => arg.startsWith('--')).map((arg) => arg.slice(2).split('=')),
);

if (named.some((name) => !Object.hasOwn(SUITES, name))) {
  console.error('The benchmarks are:');
  for (const [name, { about }] of Object.entries(SUITES)) console.error(`  ${name}: ${about}`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of named.length > 0 ? named : Object.keys(SUITES).filter((n) => !SUITES[n].long)) {
  console.log(`\n${name}: ${SUITES[name].about}`);
  await SUITES[name].run(flags);
}
