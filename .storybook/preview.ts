import '@games/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import { groupProps } from '../manual/support/groups';
import '../manual/support/manual.css';
import { withStage } from '../manual/support/Stage';
import { preferredTheme, theme } from '../manual/support/theme';

const preview: Preview = {
  globalTypes: {
    theme: {
      toolbar: { title: 'Theme', icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
    skin: {
      toolbar: { title: 'Skin', icon: 'paintbrush', items: ['wood', 'plain'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: preferredTheme, skin: 'wood' },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: { theme, codePanel: true, toc: { headingSelector: 'h2' } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Guides',
          ['Components and hooks', 'Theming', 'Languages', 'Saved games', 'Accessibility'],
          'Components',
          [
            'Mastermind',
            'MastermindPuzzle',
            'WordLock',
            'MastermindSolver',
            'MastermindSecretEntry',
          ],
          'Parts',
          ['Mastermind'],
          'Hooks',
          ['useMastermind', 'useMastermindRow', 'useCoach', 'usePuzzle'],
          'Recipes',
          [
            'Escape room',
            'Newspaper daily',
            'Tailwind and shadcn',
            'Two players',
            'Prize game',
            'Classroom',
          ],
          'Reference',
          ['Rules', 'The coach', 'Lock puzzles', 'Core', 'Storage', 'Figures'],
        ],
      },
    },
  },
  decorators: [withStage],
  argTypesEnhancers: [groupProps],
};

export default preview;
