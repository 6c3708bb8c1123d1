// Each part that loads on demand is built alone, sharing no chunk with the rest. Otherwise esbuild
// in a host app puts whatever they share, such as one game's rules, into the other game's bundle.
import type { Plugin } from 'esbuild';

/** By the file name that `import()` gives. */
export const lazyEntries = {
  CoachPanel: 'src/coach/CoachPanel.tsx',
  CodesLeft: 'src/coach/CodesLeft.tsx',
  client: 'src/coach/client.ts',
  tasks: 'src/coach/tasks.ts',
  HelpPanel: 'src/peg-board/HelpPanel.tsx',
  NotesGrid: 'src/peg-board/NotesGrid.tsx',
  GuidePanel: 'src/bug-buster/GuidePanel.tsx',
  FieldGuide: 'src/garden/FieldGuide.tsx',
  GardenHelp: 'src/garden/GardenHelp.tsx',
  SafariReview: 'src/safari/SafariReview.tsx',
  odds: 'src/bug-buster/odds.ts',
};

export const leaveLazyImports: Plugin = {
  name: 'leave-lazy-imports',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path }) => {
      if (kind !== 'dynamic-import') return undefined;
      const name = path.slice(path.lastIndexOf('/') + 1);
      if (name in lazyEntries) return { path: `./${name}.js`, external: true };
      return { errors: [{ text: `Add ${path} to lazyEntries.` }] };
    });
  },
};
