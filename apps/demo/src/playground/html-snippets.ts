import { LINK_END } from '../site/shared-link';
import type { Setup } from './setup';

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** JSON reads best between single quotes. */
function attribute(name: string, value: string): string {
  const text = escaped(value);
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

function element(tag: string, attributes: string[]): string {
  return `<${tag}\n  ${attributes.join('\n  ')}\n></${tag}>`;
}

function attributesOf({ props, language }: Setup): [name: string, text: string][] {
  return Object.entries({ ...props, lang: language }).map(([name, value]) => [
    name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}

/** `site` is the address of the site's root, with no slash at its end. */
export function scriptSnippet(setup: Setup, site: string): string {
  const { game, theme, tokens } = setup;
  const style = Object.entries(tokens).map(([name, value]) => `${name}: ${value}`);
  const attributes = [
    ...attributesOf(setup).map(([name, text]) => attribute(name, text)),
    ...(theme ? [attribute('data-theme', theme)] : []),
    ...(style.length ? [attribute('style', style.join('; '))] : []),
  ];
  return [
    `<script type="module" ${attribute('src', `${site}/elements/games.js`)}></script>`,
    element(`games-${game}`, attributes),
  ].join('\n');
}

function embedAddress(setup: Setup, site: string): string {
  const { game, theme, tokens } = setup;
  const query = new URLSearchParams({
    game,
    ...Object.fromEntries(attributesOf(setup)),
    ...(theme && { theme }),
    ...tokens,
  });
  return `${site}/embed/?${query.toString()}`;
}

/** `/embed/` takes every value as it is written, so none may come last. */
export const playLink = (setup: Setup, site: string): string =>
  embedAddress(setup, site) + LINK_END;

export function iframeSnippet(setup: Setup, site: string, title: string): string {
  return element('iframe', [
    attribute('src', embedAddress(setup, site)),
    attribute('title', title),
    attribute(
      'style',
      'width: 100%; max-width: 800px; height: 680px; border: 0; color-scheme: light',
    ),
  ]);
}
