import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { engines } from '../package.json';

test('every dependency accepts each Node that `engines` does', () => {
  const entries = readFileSync('pnpm-lock.yaml', 'utf8').split('\n\n');
  const ranges = entries
    // Builds for WebAssembly or for 32 bits are optional, and no supported machine needs one.
    .filter((entry) => !/wasm|cpu: \[ia32\]/.test(entry))
    .map((entry) => /^ +(\S+):\n.*engines: \{node: '?([^',}]+)/s.exec(entry))
    .filter(Boolean);
  expect(ranges.length).toBeGreaterThan(100);
  const refusing = ranges.filter(([, , range]) => !subset(engines.node, range));
  expect(refusing.map(([, name, range]) => `${name} ${range}`)).toEqual([]);
});

test('the README names the same versions', () => {
  const [sentence] = /^.*\bNode\b.*$/m.exec(readFileSync('README.md', 'utf8'));
  for (const [version] of engines.node.matchAll(/\d+(\.[1-9]\d*)?(?=\.0\b|$)/g))
    expect(sentence).toContain(version);
});
