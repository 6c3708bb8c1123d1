// The coach's worker is bundled to a string and started from a blob. A worker file would need
// set-up in the host's bundler, and cannot work from CommonJS.
import { fileURLToPath } from 'node:url';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const NAME = 'virtual:coach-worker';

async function workerModule(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/coach/worker.ts', import.meta.url))],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0]?.text)};`;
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
