import type { Preview } from '@storybook/react-vite';
import '../packages/react/src/styles.css';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      toolbar: { title: 'Theme', icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'light' },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { expanded: true },
    options: { storySort: { order: ['Mastermind', 'Bug Buster', 'Customising'] } },
  },
  decorators: [
    (Story, { globals, viewMode }) => (
      <div
        data-theme={globals.theme as string}
        style={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 50rem)',
          placeContent: 'start center',
          boxSizing: 'border-box',
          minHeight: viewMode === 'story' ? '100vh' : undefined,
          padding: 'min(2vw, 1.5rem)',
          fontFamily: 'system-ui, sans-serif',
          ...(globals.theme === 'dark'
            ? { background: '#141b24', color: '#f1ebdf' }
            : { background: '#f6eddb' }),
        }}
      >
        <Story />
      </div>
    ),
  ],
};

export default preview;
