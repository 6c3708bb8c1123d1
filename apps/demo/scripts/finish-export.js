// Adds to Next's export what Next does not build.
import { cpSync, writeFileSync } from 'node:fs';
import { addCompileHints } from './compile-hints.js';
import { loadScriptsAfterPaint } from './scripts-after-paint.js';
import { writeServiceWorker } from './service-worker.js';

cpSync('../../storybook-static', 'out/storybook', { recursive: true });
// GitHub Pages would otherwise leave out the _next folder.
writeFileSync('out/.nojekyll', '');
addCompileHints('out');
loadScriptsAfterPaint('out');
await writeServiceWorker('out');
