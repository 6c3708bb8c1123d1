import type { Server } from 'node:http';

export function createSiteServer(
  folder: string,
  basePath?: string,
  storybookBuilt?: () => Promise<void> | undefined,
): Server;
