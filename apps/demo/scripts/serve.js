import { fileURLToPath } from 'node:url';
import config from '../next.config.js';
import { createSiteServer } from './site-server.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

const port = Number(process.env.PORT || 3000);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  stop(`PORT must be a number from 0 to 65535, not "${process.env.PORT}".`);
}

const server = createSiteServer(fileURLToPath(new URL('../out', import.meta.url)), config.basePath);
server.on('error', (error) =>
  stop(
    error.code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : error.message,
  ),
);
server.listen(port, process.env.HOST || '127.0.0.1', () => {
  const address = `http://${process.env.HOST || 'localhost'}:${server.address().port}${config.basePath}/`;
  console.log(`\n  Play at    ${address}\n  Storybook  ${address}storybook/\n`);
});
