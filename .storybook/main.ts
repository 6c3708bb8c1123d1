import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { viteWorker } from '../packages/react/build/worker-plugin.ts';
import { sourceAliases } from '../scripts/source-aliases.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  previewHead: (head) => `${head}<link rel="icon" href="data:," />`,
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, { plugins: [viteWorker], resolve: { alias: sourceAliases } }),
};

export default config;
