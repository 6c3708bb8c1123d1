import { GAME_NAMES } from '../site/Segments';
import type { Setup } from './setup';

/** JSON reads best between single quotes. */
function attribute(name: string, value: string): string {
  const text = value.replaceAll('&', '&amp;');
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

function element(tag: string, attributes: string[]): string {
  return attributes.length > 1
    ? `<${tag}\n  ${attributes.join('\n  ')}\n></${tag}>`
    : `<${[tag, ...attributes].join(' ')}></${tag}>`;
}

const rulesText = (rules: string | object): string =>
  typeof rules === 'string' ? rules : JSON.stringify(rules);

/** `site` is the address of the site's root, with no slash at its end. */
export function scriptSnippet(setup: Setup, site: string): string {
  const { game, rules, coach, language, theme, tokens } = setup;
  const style = Object.entries(tokens).map(([name, value]) => `${name}: ${value}`);
  const attributes = [
    rules && attribute('rules', rulesText(rules)),
    coach && 'coach',
    language !== 'en' && attribute('lang', language),
    theme && attribute('data-theme', theme),
    style.length > 0 && attribute('style', style.join('; ')),
  ].filter((text): text is string => !!text);
  return [
    `<script type="module" ${attribute('src', `${site}/elements/games.js`)}></script>`,
    element(`games-${game}`, attributes),
  ].join('\n');
}

export function iframeSnippet(setup: Setup, site: string): string {
  const { game, rules, coach, language, theme, tokens } = setup;
  const query = new URLSearchParams({
    game,
    ...(rules && { rules: rulesText(rules) }),
    ...(coach && { coach: 'true' }),
    ...(language !== 'en' && { lang: language }),
    ...(theme && { theme }),
    ...tokens,
  });
  return element('iframe', [
    attribute('src', `${site}/embed/?${query.toString()}`),
    attribute('title', GAME_NAMES[game]),
    attribute('style', 'width: 100%; max-width: 800px; height: 680px; border: 0'),
  ]);
}
