import { create } from 'storybook/theming/create';

export const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
export const preferredTheme = isDark ? 'dark' : 'light';

const COLOURS = {
  light: { accent: '#0c6b62', frame: '#f6eddb', page: '#fffdf8', line: '#e2d5bb', text: '#2a1c17' },
  dark: { accent: '#3fbfae', frame: '#141b24', page: '#1b2430', line: '#33404f', text: '#f1ebdf' },
};
const { accent, frame, page, line, text } = COLOURS[preferredTheme];

/** The look of the manual itself, which follows the reader's system. */
export const theme = create({
  base: preferredTheme,
  brandTitle:
    '<span class="manual-brand"><img src="favicon.svg" alt="" width="32" height="32" />games</span>',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: 'system-ui, sans-serif',
  fontCode: 'ui-monospace, monospace',
  colorPrimary: '#f0b93f',
  colorSecondary: accent,
  barSelectedColor: accent,
  barHoverColor: accent,
  appBg: frame,
  appContentBg: page,
  appPreviewBg: page,
  barBg: page,
  appBorderColor: line,
  appBorderRadius: 10,
  textColor: text,
});
