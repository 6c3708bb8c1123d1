import type { Plugin } from 'vite';
import { readHooks } from './read-hooks.ts';

const ID = 'virtual:hooks';

/** Gives the manual what `readHooks` finds, as the module `virtual:hooks`. */
export const hooksPlugin: Plugin = {
  name: 'games-hooks',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(readHooks())}` : undefined),
};
