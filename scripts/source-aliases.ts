import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const packages = fileURLToPath(new URL('../packages', import.meta.url));

/** Lets tests and stories run the packages from source, with no build. */
export const sourceAliases: Alias[] = [
  // Both names give the layered sheet, or a story that imports the other would beat every utility.
  {
    find: /^@games\/react\/styles(\.layer)?\.css$/,
    replacement: `${packages}/react/src/styles.layer.css`,
  },
  { find: /^@games\/react\/(locales\/.+)$/, replacement: `${packages}/react/src/$1.ts` },
  {
    find: /^@games\/(core|session|react)(\/[a-z/-]+)?$/,
    replacement: `${packages}/$1/src$2/index.ts`,
  },
];
