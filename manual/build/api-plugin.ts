import type { Plugin } from 'vite';
import { readApi } from './read-api.ts';

const ID = 'virtual:api';

/** Gives the manual what `readApi` finds, as the module `virtual:api`. */
export const apiPlugin: Plugin = {
  name: 'games-api',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(readApi())}` : undefined),
};
