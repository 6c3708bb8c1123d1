import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle, totalLazy } from './size.ts';

for (const name of [
  'Mastermind',
  'BugBuster',
  'MastermindPuzzle',
  'BugBusterSafari',
  'useMastermind',
  'useBugBuster',
  'useCoach',
]) {
  const result = await bundle(name);
  console.log(`${name}: ${result.bytes} B, and ${totalLazy(result)} B on demand`);
}
console.log(`styles.css: ${gzipSync(readFileSync('packages/react/dist/styles.css')).length} B`);
