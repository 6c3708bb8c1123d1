// Serves the built site. With --build-storybook, Storybook is built while the games can be played.
import { exec } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import config from '../next.config.js';
import { createSiteServer } from './site-server.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

async function buildStorybook() {
  console.log('  Storybook is being built. Its address will answer when that is done.');
  try {
    await promisify(exec)('npm run pnpm -- run build:site');
    console.log('  Storybook is ready.');
  } catch ({ stdout, stderr }) {
    console.error(`Storybook could not be built:\n${stdout}${stderr}`);
  }
}

const port = Number(process.env.PORT || 3000);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  stop(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
}

let storybookBuilt;
const folder = fileURLToPath(new URL('../out', import.meta.url));
const server = createSiteServer(folder, config.basePath, () => storybookBuilt);
server.on('error', (error) =>
  stop(
    error.code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : error.message,
  ),
);
await once(server.listen(port, process.env.HOST || '127.0.0.1'), 'listening');
const address = `http://${process.env.HOST || 'localhost'}:${server.address().port}${config.basePath}/`;
console.log(`\n  Play at    ${address}\n  Storybook  ${address}storybook/\n`);
if (process.argv.includes('--build-storybook')) storybookBuilt = buildStorybook();
