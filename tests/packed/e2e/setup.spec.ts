import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { attempt, repository, run } from './shell';

const FAULTS = {
  'a stale lockfile': {
    change: ({ dependencies }) => ({ dependencies: { ...dependencies, dequal: '2.0.2' } }),
    reason: /pnpm-lock\.yaml is not up to date/,
  },
  'a Node that is not supported': {
    change: () => ({ engines: { node: '1' } }),
    reason: /Your Node version is incompatible/,
  },
};

for (const [fault, { change, reason }] of Object.entries(FAULTS)) {
  test(`npm start and npm test give their reason for ${fault}`, () => {
    const clone = `${process.env.PACKED_FOLDER}/${fault}`;
    run(`git clone --quiet . "${clone}"`, repository);
    const manifest = JSON.parse(readFileSync(`${clone}/package.json`, 'utf8'));
    writeFileSync(`${clone}/package.json`, JSON.stringify({ ...manifest, ...change(manifest) }));
    for (const command of ['npm start', 'npm test --silent']) {
      const { status, output } = attempt(command, clone);
      expect(status).not.toBe(0);
      expect(output).toMatch(reason);
    }
  });
}
