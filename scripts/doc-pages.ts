import { readdirSync } from 'node:fs';

export const pages = [
  'README.md',
  'packages/core/README.md',
  'packages/react/README.md',
  'packages/elements/README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
