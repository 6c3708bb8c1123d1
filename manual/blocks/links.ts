/** The manual's page for each target of a link in `docs/`. */
const PAGES: Record<string, string> = {
  'getting-started.md': 'introduction',
  'theming.md': 'guides-theming',
  'languages.md': 'guides-languages',
  'saves.md': 'guides-saved-games',
  'accessibility.md': 'guides-accessibility',
  'controlled.md': 'guides-controlled-mode',
  'elements.md': 'guides-without-react',
  'server.md': 'recipes-prize-game',
  'recipes.md#newspaper-daily': 'recipes-newspaper-daily',
  'recipes.md#classroom': 'recipes-classroom',
  'recipes.md#two-players': 'recipes-two-players',
  'recipes.md#from-the-hooks': 'recipes-from-the-hooks',
  'components.md': 'reference-props-and-parts',
  'rules.md': 'reference-rules',
  'coach.md': 'reference-the-coach',
  'puzzles.md': 'reference-lock-puzzles',
  'core.md': 'reference-core',
  'formats.md': 'reference-storage',
  'figures.md': 'reference-figures',
  'site.md': 'reference-the-demo-site',
};

const SOURCE_FOLDER = /^\.\.\/(examples|packages\/react\/src)/;
const LINK = /\[([^\]]+)\]\(([^)\s]+)\)/g;

/** Points the links in part of `file` at the manual's own pages. */
export function withManualLinks(markdown: string, file: string): string {
  return markdown.replace(LINK, (link, text: string, target: string) => {
    // The manual serves no source files. A recipe's source is on its page.
    if (SOURCE_FOLDER.test(target)) return `\`${text}\``;
    const [path, anchor] = target.split('#');
    const page = PAGES[target] ?? PAGES[path || file];
    return page ? `[${text}](?path=/docs/${page}--docs${anchor ? `#${anchor}` : ''})` : link;
  });
}
