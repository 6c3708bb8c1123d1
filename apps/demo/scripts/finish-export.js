// Adds to Next's export what Next does not build.
import { cpSync, writeFileSync } from 'node:fs';
import { writeServiceWorker } from './service-worker.js';

cpSync('../../storybook-static', 'out/storybook', { recursive: true });
// GitHub Pages would otherwise leave out the _next folder.
writeFileSync('out/.nojekyll', '');
await writeServiceWorker('out');
