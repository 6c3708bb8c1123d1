// Compiles the library's own texts when it is built. In src/messages and src/locales, each call of a
// function named `compile…` is replaced by its result, unless it is inside a function.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import { toCode } from './texts-to-code.ts';

const NAME = 'compile-catalogues';
const LOCALE = /[\\/]react[\\/]src[\\/](locales|messages)[\\/].+\.ts$/;
const COMPILING = /(?<=^(?:export const|const| {2}english:) .*)\bcompile[A-Z]\w+\([\w, ]*\)/gm;

async function withCataloguesCompiled(path: string): Promise<string> {
  const source = await readFile(path, 'utf8');
  const calls = [...source.matchAll(COMPILING)].map(([call]) => call);
  if (!calls.length) return source;
  const { outputFiles } = await build({
    stdin: {
      contents: `${source}\nexport default [${calls.join()}];`,
      resolveDir: dirname(path),
      loader: 'ts',
    },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`;
  const { default: values } = (await import(url)) as { default: unknown[] };
  return source.replace(COMPILING, (call) => toCode(values[calls.indexOf(call)]));
}

export const esbuildCatalogues: EsbuildPlugin = {
  name: NAME,
  setup(plugin) {
    plugin.onLoad({ filter: LOCALE }, async ({ path }) => ({
      contents: await withCataloguesCompiled(path),
      loader: 'ts',
    }));
  },
};

/** `es.ts?mastermind` exports only that game's messages, so that a bundler can drop the rest. */
export const viteCatalogues: VitePlugin = {
  name: NAME,
  async load(id) {
    const [path = '', game] = id.split('?');
    if (!LOCALE.test(path)) return undefined;
    const source = await withCataloguesCompiled(path);
    return game ? source.replace(new RegExp(`^export (?!const ${game})`, 'gm'), '') : source;
  },
};
