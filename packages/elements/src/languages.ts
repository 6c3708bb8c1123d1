import type { Kind } from './kinds';

/** The texts for a language, or none for English, which also stands in for a language that we lack. */
export async function loadMessages(
  language: string | undefined,
  game: Kind['messages'],
): Promise<object | undefined> {
  if (language !== 'es') return undefined;
  const { mastermindEs, bugBusterEs } = await import('@games/react/locales/es');
  return { mastermind: mastermindEs, bugBuster: bugBusterEs }[game];
}
