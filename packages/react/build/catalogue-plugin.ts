// Compiles the library's own texts when it is built. In src/messages and src/locales, each call of a
// function named `compile…` is replaced by its result, unless it is inside a function.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type BuildOptions, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import { toCode } from './texts-to-code.ts';

const NAME = 'compile-catalogues';
const HAS_TEXTS = /[\\/]react[\\/]src[\\/](locales|messages)[\\/].+\.ts$/;
const COMPILING = /(?<=^(?:export const|const| {2}english:) .*)\bcompile[A-Z]\w+\([\w, ]*\)/gm;

async function bundle(contents: string, path: string, options?: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents, resolveDir: dirname(path), loader: 'ts' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

async function withTextsCompiled(path: string): Promise<string> {
  const source = await readFile(path, 'utf8');
  const calls = [...source.matchAll(COMPILING)].map(([call]) => call);
  if (!calls.length) return source;
  const code = await bundle(`${source}\nexport default [${calls.join()}];`, path);
  const url = `data:text/javascript,${encodeURIComponent(code)}`;
  const { default: values } = (await import(url)) as { default: unknown[] };
  return source.replace(COMPILING, (call) => toCode(values[calls.indexOf(call)]));
}

export const esbuildCatalogues: EsbuildPlugin = {
  name: NAME,
  setup(plugin) {
    plugin.onLoad({ filter: HAS_TEXTS }, async ({ path }) => ({
      contents: await withTextsCompiled(path),
      loader: 'ts',
    }));
  },
};

/**
 * A language is bundled alone, or each game would load the tables that only a catalogue needs.
 * `es.ts?mastermind` exports only that game's messages.
 */
export const viteCatalogues: VitePlugin = {
  name: NAME,
  async load(id) {
    const [path = '', game = ''] = id.split('?');
    const folder = HAS_TEXTS.exec(path)?.[1];
    if (!folder) return undefined;
    const source = await withTextsCompiled(path);
    if (folder === 'messages') return source;
    const wanted = game
      ? source.replace(new RegExp(`^export (?!const ${game})`, 'gm'), '')
      : source;
    return bundle(wanted, path, { plugins: [esbuildCatalogues] });
  },
};
