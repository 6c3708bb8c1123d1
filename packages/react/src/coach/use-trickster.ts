import type { Result } from '@games/core';
import {
  createGame,
  presets,
  toView,
  type Code,
  type PresetName,
  type Rules,
  type View,
} from '@games/core/mastermind';
import { useState } from 'react';
import { resolveRules } from '../session/options';

export type Trickster = {
  view: View;
  onPlay: (guess: Code) => Promise<Result<unknown>>;
  onRestart: () => void;
};

/**
 * An opponent with no password, who gives the answer that leaves the most codes and never lies.
 * @example <Mastermind {...useTrickster({ rules: 'classic' })} />
 */
export function useTrickster({ rules }: { rules?: PresetName | Partial<Rules> } = {}): Trickster {
  const opening = toView(createGame({ rules: resolveRules(presets, rules), seed: '' }));
  const [played, setPlayed] = useState<View>();
  const view =
    played && JSON.stringify(played.rules) === JSON.stringify(opening.rules) ? played : opening;
  return {
    view,
    onRestart: () => setPlayed(undefined),
    async onPlay(guess) {
      const next = (await import('./client')).playTrickster(view, guess);
      if (next.ok) setPlayed(next.value);
      if (next.ok || next.error.code !== 'too-many-codes') return next;
      const message = `rules must allow at most ${next.error.limit} codes for the trickster, not ${next.error.codes}.`;
      return { ok: false, error: { ...next.error, message } };
    },
  };
}
