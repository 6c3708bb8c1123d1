import type { StorybookConfig } from '@storybook/react-vite';
import tailwind from '@tailwindcss/vite';
import { mergeConfig } from 'vite';
import { apiPlugin } from '../manual/build/api-plugin.ts';
import { viteWorker } from '../packages/react/build/worker-plugin.ts';
import { sourceAliases } from '../scripts/source-aliases.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    '../manual/**/*.mdx',
    '../manual/**/*.stories.tsx',
    '../packages/react/src/**/*.stories.tsx',
  ],
  staticDirs: [
    // Storybook finds its icon by the first name, and links to it by the second.
    { from: '../apps/demo/public/icon.svg', to: '/favicon.svg' },
    { from: '../apps/demo/public/icon.svg', to: '/icon.svg' },
    {
      from: '../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
      to: '/fraunces.woff2',
    },
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  previewHead: (head) => `${head}<link rel="icon" href="data:," />`,
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    // Only the controls need it, and it reads every type before the first story can run.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // A div's own attributes would bury the game's props.
      propFilter: ({ declarations }) =>
        !!declarations?.some(({ fileName }) => !fileName.includes('node_modules')),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [viteWorker, apiPlugin, tailwind()],
      resolve: { alias: sourceAliases },
    }),
};

export default config;
