import { secretFrom } from '@games/core/internal';
import type { Code, Rules } from '@games/core/mastermind';
import { shapeOf } from '@games/session/peg-board';
import type { ReactNode } from 'react';
import type { SymbolKind } from '../messages/table';

/** Text such as an emoji, or any content with the name to speak for it. */
export type PegSymbol = string | { content: ReactNode; label: string };

export function kindOf({ alphabet }: Rules, symbols: readonly PegSymbol[] = []): SymbolKind {
  const shown = symbols.length ? symbols : [...(alphabet ?? '')];
  if (!shown.length) return 'digits';
  return shown.every((symbol) => typeof symbol === 'string' && /^[\p{L}\p{M}]{1,2}$/u.test(symbol))
    ? 'letters'
    : 'symbols';
}

/** Such symbols are typed as digits. */
export const isNumbered = (kind: SymbolKind): boolean => kind === 'digits' || kind === 'colors';

/** The symbols that can be typed. One that holds a digit would hide that digit's own symbol. */
export function typedNames(symbols: readonly PegSymbol[] = []): (string | undefined)[] {
  return symbols.map((symbol) =>
    typeof symbol === 'string' && /^\D+$/.test(symbol) ? symbol : undefined,
  );
}

export function secretOf(
  { secret, symbols }: { secret?: Code | string; symbols?: readonly PegSymbol[] },
  rules: Rules,
): Code | undefined {
  if (secret === undefined) return undefined;
  return secretFrom(secret, shapeOf(rules, typedNames(symbols)).spelling);
}
