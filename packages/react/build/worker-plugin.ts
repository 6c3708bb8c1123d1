// The coach's worker is bundled to a string and started from a blob. A worker file would need
// set-up in the host's bundler, and cannot work from CommonJS.
import { fileURLToPath } from 'node:url';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import { minifySync, type Plugin as VitePlugin } from 'vite';

const NAME = 'virtual:coach-worker';

const target = 'es2022';

async function workerModule(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/coach/worker.ts', import.meta.url))],
    bundle: true,
    target,
    write: false,
  });
  // A host's minifier cannot reach into a string. What Vite's writes gzips 6% smaller than esbuild's.
  const { code, errors } = minifySync('worker.js', outputFiles[0]?.text ?? '', {
    compress: { target },
  });
  if (errors[0]) throw new Error(`The coach's worker cannot be minified: ${errors[0].message}`);
  return `export default ${JSON.stringify(code)};`;
}

export const esbuildWorker: EsbuildPlugin = {
  name: NAME,
  setup(plugin) {
    plugin.onResolve({ filter: /^virtual:coach-worker$/ }, () => ({
      path: 'coach-worker',
      namespace: 'virtual',
    }));
    plugin.onLoad({ filter: /^coach-worker$/, namespace: 'virtual' }, async () => ({
      contents: await workerModule(),
    }));
  },
};

export const viteWorker: VitePlugin = {
  name: NAME,
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  load: (id) => (id === `\0${NAME}` ? workerModule() : undefined),
};
