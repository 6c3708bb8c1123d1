import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Asks Chrome to compile each script as it downloads, off the main thread, and not while hydrating. */
export function addCompileHints(folder) {
  const chunks = `${folder}/_next/static/chunks`;
  for (const name of readdirSync(chunks).filter((file) => file.endsWith('.js'))) {
    const path = `${chunks}/${name}`;
    writeFileSync(path, `//# allFunctionsCalledOnLoad\n${readFileSync(path, 'utf8')}`);
  }
}
