import type { Game, Setup } from './setup';

const COMPONENTS: Record<Game, string> = {
  mastermind: 'Mastermind',
  puzzle: 'MastermindPuzzle',
  'bug-buster': 'BugBuster',
  safari: 'BugBusterSafari',
};

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  if (typeof value !== 'object' || !value) return String(value);
  const fields = Object.entries(value).map(
    ([name, field]) => `${name.includes('-') ? `'${name}'` : name}: ${literal(field)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

function prop([name, value]: [string, unknown]): string {
  if (value === true) return name;
  const isPlain = typeof value === 'string' && /^[\p{L}\d _-]*$/u.test(value);
  return isPlain ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

const tag = (name: string, props: string[]): string =>
  `  return (\n    <${name}\n      ${props.join('\n      ')}\n    />\n  );`;

/** The name under which a language's module exports a game's messages. */
export function messagesName({ game, language }: Pick<Setup, 'game' | 'language'>): string {
  const family = COMPONENTS[game].startsWith('Bug') ? 'bugBuster' : 'mastermind';
  return family + language.charAt(0).toUpperCase() + language.slice(1);
}

export function reactSnippet(setup: Setup): string {
  const { game, language, theme, tokens, props } = setup;
  const isWordLock = 'scrambled' in props;
  const component = isWordLock ? 'WordLock' : COMPONENTS[game];
  const messages = language === 'en' ? [] : [messagesName(setup)];
  return [
    `import { ${component} } from '@games/react';`,
    ...messages.map((name) => `import { ${name} } from '@games/react/locales/${language}';`),
    `import '@games/react/styles.css';`,
    '',
    'export default function Game() {',
    tag(component, [
      ...(isWordLock && game === 'puzzle' ? ['puzzle'] : []),
      ...Object.entries(props).map(prop),
      ...messages.map((name) => `messages={${name}}`),
      ...(theme ? [prop(['data-theme', theme])] : []),
      ...(Object.keys(tokens).length ? [prop(['style', tokens])] : []),
    ]),
    '}',
  ].join('\n');
}
