import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For `<MastermindSecretEntry>`. */
export const secretTable = {
  secretName: 'Set a password',
  secretInstructions: ['Choose {shape}. They stay hidden.', 'shape'],
  secretField: 'Password',
  secretSubmit: 'Lock it',
  showSecret: 'Show',
  hiddenSymbol: 'hidden',
  secretRepeated: 'One {symbol} is repeated. Use each once.',
} as const;

export type SecretMessages = TextsOf<typeof secretTable>;

export const secretSection: Section<SecretMessages> = { english: compileEnglish(secretTable) };
