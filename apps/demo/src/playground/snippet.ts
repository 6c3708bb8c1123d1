import { presets as bugPresets } from '@games/core/bug-buster';
import { presets } from '@games/core/mastermind';
import type { Choice } from '../rules/choice';
import type { GameChoice } from '../rules/use-game-choice';

export type Look = { theme?: string; coach: boolean; tokens: Record<string, string> };

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&')}'`;
  if (typeof value !== 'object' || !value) return String(value);
  const fields = Object.entries(value).map(
    ([name, field]) => `${name.includes('-') ? `'${name}'` : name}: ${literal(field)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

/** Partial rules go over the default preset, so custom rules list whatever differs from that. */
function rulesProp({ preset, changes, rules }: Choice<object>, defaults: object): string | false {
  const differences = Object.entries(rules).filter(
    ([name, value]) =>
      literal(value) !== literal(defaults[name as keyof object]) &&
      !('alphabet' in rules && ['min', 'max'].includes(name)),
  );
  if (!differences.length) return false;
  return Object.keys(changes).length
    ? `rules={${literal(Object.fromEntries(differences))}}`
    : `rules="${preset}"`;
}

export function snippetFor(
  { game, mastermind, bugBuster }: GameChoice,
  { theme, coach, tokens }: Look,
  spanish: boolean,
): string {
  const name = game === 'mastermind' ? 'Mastermind' : 'BugBuster';
  const messages = game === 'mastermind' ? 'mastermindEs' : 'bugBusterEs';
  const styled = Object.keys(tokens).length > 0;
  const props = [
    game === 'mastermind'
      ? rulesProp(mastermind, presets.password)
      : rulesProp(bugBuster, bugPresets.classic),
    coach && 'coach',
    spanish && `messages={${messages}}`,
    theme && `data-theme="${theme}"`,
    styled && `style={${literal(tokens)} as CSSProperties}`,
  ].filter(Boolean);
  return [
    `import { ${name} } from '@games/react';`,
    ...(spanish ? [`import { ${messages} } from '@games/react/locales/es';`] : []),
    `import '@games/react/styles.css';`,
    ...(styled ? [`import type { CSSProperties } from 'react';`] : []),
    '',
    'export default function Game() {',
    props.length
      ? `  return (\n    <${name}\n      ${props.join('\n      ')}\n    />\n  );`
      : `  return <${name} />;`,
    '}',
  ].join('\n');
}
