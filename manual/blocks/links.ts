/** The manual's page for each target of a link in `docs/`. */
const PAGES: Record<string, string> = {
  'getting-started.md': 'introduction',
  'theming.md': 'guides-theming',
  'languages.md': 'guides-languages',
  'saves.md': 'guides-saved-games',
  'accessibility.md': 'guides-accessibility',
  'controlled.md': 'guides-controlled-mode',
  'secret.md': 'guides-keeping-the-secret',
  'testing.md': 'guides-testing',
  'elements.md': 'guides-without-react',
  'server.md': 'recipes-prize-game',
  'recipes.md#newspaper-daily': 'recipes-newspaper-daily',
  'recipes.md#classroom': 'recipes-classroom',
  'recipes.md#two-players': 'recipes-two-players',
  'recipes.md#from-the-hooks': 'recipes-from-the-hooks',
  'components.md': 'guides-components-and-hooks',
  'rules.md': 'reference-rules',
  'coach.md': 'reference-the-coach',
  'puzzles.md': 'reference-lock-puzzles',
  'core.md': 'reference-core',
  'formats.md': 'reference-storage',
  'figures.md': 'reference-figures',
  '../packages/react/src/mastermind/DefaultLayout.tsx': 'parts-mastermind--mastermindlayout',
  '../packages/react/src/bug-buster/DefaultLayout.tsx': 'parts-bugbuster--bugbusterlayout',
  '../packages/react/src/safari/DefaultLayout.tsx': 'parts-bugbustersafari--bugbustersafarilayout',
};

const LINK = /\[([^\]]+)\]\(([^)\s]+)\)/g;

/** The manual has no page for this repository's own files, so it says where they are. */
function inRepository(text: string, path: string): string {
  const fromRoot = path.startsWith('../') ? path.slice(3) : `docs/${path}`;
  return fromRoot.endsWith(text)
    ? `\`${fromRoot}\` in the repository`
    : `${text} (\`${fromRoot}\` in the repository)`;
}

/** Points the links in part of `file` at the manual's own pages. */
export function withManualLinks(markdown: string, file: string): string {
  return markdown.replace(LINK, (link, text: string, target: string) => {
    if (target.startsWith('https:')) return link;
    const [path = '', anchor] = target.split('#');
    const page = PAGES[target] ?? PAGES[path || file];
    if (!page) return inRepository(text, path);
    const id = page.includes('--') ? page : `${page}--docs`;
    return `[${text}](?path=/docs/${id}${anchor ? `#${anchor}` : ''})`;
  });
}
