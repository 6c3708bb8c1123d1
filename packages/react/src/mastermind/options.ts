import type { Code, PresetName, Rules, View } from '@games/core/mastermind';
import type { ReactNode } from 'react';
import type { SessionOptions } from '../session/options';
import type { MastermindMessages } from './messages';

/** Text such as an emoji, or any content with the name to speak for it. */
export type PegSymbol = string | { content: ReactNode; label: string };

export type MastermindOptions = SessionOptions<View, Code> & {
  /** A preset's name, or changes to the default rules. Changing it starts a new game. */
  rules?: PresetName | Partial<Rules>;
  /** The first game's password. Anyone can read it in the page's source. */
  secret?: Code;
  /** Commits to no password, and gives the true answer that leaves the most codes. It loads on demand. */
  trickster?: boolean;
  /** Plain pegs with counts, or coloured pegs with key pegs. Colours by default if a password may repeat. */
  display?: 'digits' | 'colors';
  /** What the pegs show, from the lowest digit up. */
  symbols?: readonly PegSymbol[];
  /** Replaces any of the strings, spoken ones too. */
  messages?: Partial<MastermindMessages>;
};
