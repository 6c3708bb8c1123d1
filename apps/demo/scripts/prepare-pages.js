import { addCompileHints } from './compile-hints.js';
import { loadScriptsAfterPaint } from './scripts-after-paint.js';
import { writeServiceWorker } from './service-worker.js';

/** Makes an export start fast and work offline. */
export async function preparePages(folder) {
  addCompileHints(folder);
  loadScriptsAfterPaint(folder);
  // Last, because it records a hash of each page.
  await writeServiceWorker(folder);
}
