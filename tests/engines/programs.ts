import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program named by the environment variable `setting`, or else the first of `names` on PATH. */
export function findProgram(names, setting) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path =
    process.env[setting] ??
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`No ${names.join(' or ')} on PATH. Install it, or set ${setting}.`);
  return path;
}
