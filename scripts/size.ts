import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export type Bundle = { text: string; bytes: number; lazyBytes: Record<string, number> };

/** Bundles one export of the built package as an app would: minified and gzipped, without React. */
export async function bundle(name: string): Promise<Bundle> {
  const { metafile, outputFiles } = await build({
    stdin: {
      contents: `export { ${name} } from './packages/react/dist/index.js';`,
      resolveDir: '.',
    },
    external: ['react'],
    outdir: 'size',
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  const { outputs } = metafile;

  function reach(path: string, lazyToo: boolean, found = new Set<string>()): Set<string> {
    if (found.has(path)) return found;
    found.add(path);
    for (const next of outputs[path]?.imports ?? []) {
      if (!next.external && (lazyToo || next.kind !== 'dynamic-import'))
        reach(next.path, lazyToo, found);
    }
    return found;
  }

  const textOf = (path: string): string =>
    outputFiles.find((file) => file.path.replaceAll('\\', '/').endsWith(path))?.text ?? '';
  const upFront = reach('size/stdin.js', false);
  const text = [...upFront].map(textOf).join('');
  const lazy = [...reach('size/stdin.js', true)].filter((path) => !upFront.has(path));
  const lazyBytes = Object.fromEntries(lazy.map((path) => [path, gzipSync(textOf(path)).length]));
  return { text, bytes: gzipSync(text).length, lazyBytes };
}

/** A page loads the solver in a worker, or as `tasks` if it forbids workers. This is the usual page's total. */
export const totalLazy = ({ lazyBytes }: Bundle): number =>
  Object.entries(lazyBytes).reduce(
    (sum, [path, bytes]) => sum + (path.includes('tasks') ? 0 : bytes),
    0,
  );
