import { cpSync, rmSync } from 'node:fs';

rmSync('out/storybook', { recursive: true, force: true });
cpSync('../../storybook-static', 'out/storybook', { recursive: true });
