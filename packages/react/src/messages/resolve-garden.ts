import { bugTermsOf } from './bug-terms';
import { compileOutline } from './compile';
import type { Texts } from './table';
import { gardenTables } from './tables';
import { resolveTexts } from './texts';

const outline = compileOutline(gardenTables);

/** The texts of Bug Buster and the safari. It throws on a message that cannot be used. */
export function createGardenTexts(given?: object): Texts {
  return resolveTexts(given, { outline, bug: bugTermsOf(given ?? undefined) });
}
