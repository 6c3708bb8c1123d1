// Reads what a page of the docs asks its reader to install, copy and paste.
import { readFileSync } from 'node:fs';
import { repository } from './shell';

/** A tarball stands for the package inside it, and `vitest@4` for `vitest`. */
const packageOf = (word) =>
  word.replace(/^\/path\/to\/games\/games-(\w+)-.*\.tgz$/, '@games/$1').replace(/@\d+$/, '');

export function parsePage(markdown) {
  const blocks = [...markdown.matchAll(/^( *)```(\w+)\n(.*?)^\1```/gms)];
  const commands = blocks.flatMap(([, , kind, text]) => (kind === 'sh' ? text.split('\n') : []));
  return {
    packages: commands
      .flatMap((line) => /^\s*npm install ([^#]*)/.exec(line)?.[1].trim().split(/\s+/) ?? [])
      // Flags and git addresses name no package.
      .filter((word) => !word.startsWith('-') && !word.includes(':'))
      .map(packageOf),
    fileCommands: commands
      // Only what copies from the clone, or tidies the copy.
      .filter((line) => /^\s*(cp (-r )?\/path\/to\/games\/|rm (-r )?\w)/.test(line))
      .map((line) => line.replace(/(?<=cp .*)\/path\/to\/games/g, `"${repository}"`)),
    samples: blocks
      .filter(([, , kind]) => kind === 'ts' || kind === 'tsx')
      .map(([, , kind, code], index) => ({
        file: /^\s*\/\/ ([\w./-]+\.\w+)\n/.exec(code)?.[1] ?? `sample-${index + 1}.${kind}`,
        code,
      })),
  };
}

export const readPage = (page) => parsePage(readFileSync(`${repository}/${page}`, 'utf8'));
