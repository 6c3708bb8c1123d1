import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const repository = resolve(import.meta.dirname, '../../..');

// A consumer has none of the settings that the workspace's package manager exports.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH)/.test(name),
  ),
);

export function attempt(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: { ...env, NEXT_TELEMETRY_DISABLED: '1' },
  });
  return { status, output: stdout + stderr };
}

export function run(command, cwd) {
  const { status, output } = attempt(command, cwd);
  if (status !== 0) throw new Error(`${command} failed:\n${output}`);
  return output;
}

export function emptyProject(name) {
  const folder = join(process.env.PACKED_FOLDER, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  return folder;
}
