import GithubSlugger from 'github-slugger';

export interface Section {
  title: string;
  /** What a link to the heading ends in, on GitHub and in the manual alike. */
  anchor: string;
  /** 1 for the page's title. */
  depth: number;
  /** The Markdown from under the heading to the next heading of any depth. */
  body: string;
}

/** Cuts a Markdown page at its headings. */
export function sectionsOf(markdown: string): Section[] {
  const slugger = new GithubSlugger();
  const sections: Section[] = [];
  let inCode = false;
  for (const line of markdown.split(/\r?\n/)) {
    if (line.startsWith('```')) inCode = !inCode;
    const [, hashes, title] = (inCode ? null : /^(#+) (.+)/.exec(line)) ?? [];
    const latest = sections.at(-1);
    if (hashes && title) {
      sections.push({ title, anchor: slugger.slug(title), depth: hashes.length, body: '' });
    } else if (latest) {
      latest.body += `${line}\n`;
    }
  }
  return sections;
}
