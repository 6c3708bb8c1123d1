// Adds to Next's export what Next does not build.
import { cpSync, writeFileSync } from 'node:fs';
import { writeServiceWorker } from './service-worker.js';

cpSync('../../packages/elements/dist', 'out/elements', { recursive: true });
// Hosts look for 404.html, which Next leaves out for a page that has props.
cpSync('out/404/index.html', 'out/404.html');
// GitHub Pages would otherwise leave out the _next folder.
writeFileSync('out/.nojekyll', '');
await writeServiceWorker('out');
