// Compiles the library's own catalogues when it is built. In src/locales, each top-level constant
// that is the result of a function of compile.ts is replaced by its value.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const NAME = 'compile-catalogues';
const LOCALE = /[\\/]react[\\/]src[\\/](locales|messages)[\\/].+\.ts$/;
const COMPILING = /(?<=^(?:export )?const (\w+) = )compile(?:Language|Section|Texts)\(.*\)/gm;

async function withCataloguesCompiled(path: string): Promise<string> {
  const source = await readFile(path, 'utf8');
  const names = [...source.matchAll(COMPILING)].map(([, name]) => name);
  if (!names.length) return source;
  const { outputFiles } = await build({
    stdin: {
      contents: `${source}\nexport default { ${names.join()} };`,
      resolveDir: dirname(path),
      loader: 'ts',
    },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`;
  const { default: values } = (await import(url)) as { default: Record<string, unknown> };
  return source.replace(COMPILING, (_, name: string) => JSON.stringify(values[name]));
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

export const viteCatalogues: VitePlugin = {
  name: NAME,
  load: (id) => (LOCALE.test(id) ? withCataloguesCompiled(id) : undefined),
};
