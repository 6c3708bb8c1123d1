// What esbuild's minifier leaves in a stylesheet: our private properties' names, and the spaces in their values.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const PRIVATE_NAME = /--_[a-z-]+/g;
const STRING_OR_SPACE = /("[^"]*")|(?<=[:,]) /g;

export function shortenStyles(files: string[]): void {
  const scripts = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'));
  const setByScripts = new Set(scripts.join().match(PRIVATE_NAME));
  const shortNames = new Map<string, string>();
  const shorten = (name: string): string => {
    if (setByScripts.has(name)) return name;
    if (!shortNames.has(name)) shortNames.set(name, `--_${shortNames.size}`);
    return shortNames.get(name) as string;
  };
  for (const file of files) {
    const css = readFileSync(file, 'utf8');
    writeFileSync(file, css.replace(PRIVATE_NAME, shorten).replace(STRING_OR_SPACE, '$1'));
  }
}
