// Adds to Next's export what Next does not build.
import { cpSync } from 'node:fs';

cpSync('../../storybook-static', 'out/storybook', { recursive: true });
