import type { Setup } from './setup';

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`;
  if (typeof value !== 'object' || !value) return String(value);
  const fields = Object.entries(value).map(
    ([name, field]) => `${name.includes('-') ? `'${name}'` : name}: ${literal(field)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

export function reactSnippet({ game, rules, coach, language, theme, tokens }: Setup): string {
  const spanish = language === 'es';
  const name = game === 'mastermind' ? 'Mastermind' : 'BugBuster';
  const messages = game === 'mastermind' ? 'mastermindEs' : 'bugBusterEs';
  const styled = Object.keys(tokens).length > 0;
  const props = [
    rules && (typeof rules === 'string' ? `rules="${rules}"` : `rules={${literal(rules)}}`),
    coach && 'coach',
    spanish && `messages={${messages}}`,
    theme && `data-theme="${theme}"`,
    styled && `style={${literal(tokens)}}`,
  ].filter(Boolean);
  return [
    `import { ${name} } from '@games/react';`,
    ...(spanish ? [`import { ${messages} } from '@games/react/locales/es';`] : []),
    `import '@games/react/styles.css';`,
    '',
    'export default function Game() {',
    props.length
      ? `  return (\n    <${name}\n      ${props.join('\n      ')}\n    />\n  );`
      : `  return <${name} />;`,
    '}',
  ].join('\n');
}
