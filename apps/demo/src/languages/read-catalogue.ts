import type { Language as GameCatalogue } from '@games/react/locales/en';
import type { Catalogue, Texts } from './catalogue';

/** At build time: the site's texts in a language, and the games’. */
export async function readCatalogue(tag: string): Promise<Required<Catalogue>> {
  const { default: texts } = (await import(`./catalogues/${tag}.json`)) as { default: Texts };
  const locale = (await import(
    /* turbopackIgnore: true */ `@games/react/locales/${tag}`
  )) as Record<string, GameCatalogue>;
  const games = Object.values(locale).find(({ common }) => common?.lang === tag);
  if (!games) throw new Error(`@games/react/locales/${tag} must export its catalogue.`);
  return { tag, texts, games };
}
