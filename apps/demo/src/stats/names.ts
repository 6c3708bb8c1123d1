import type { FinishedGame, Progress } from '@games/core/progress';
import { dequal } from 'dequal/lite';
import type { Translate } from '../languages/language';
import type { Family } from '../progress/keys';
import { bugBusterKind, mastermindKind } from '../rules/kinds';
import { GAME_NAMES } from '../site/Segments';

export const familyName = (family: Family, t: Translate): string =>
  family === 'lock' ? t('daily.names.lock') : GAME_NAMES[family];

/** The preset that a game was played under. */
export function rulesName({ game, view }: FinishedGame | Progress, t: Translate): string {
  const { presets, presetNames } = game === 'bug-buster' ? bugBusterKind : mastermindKind;
  const preset = Object.keys(presets).find((name) => dequal(presets[name], view.rules));
  return presetNames(t)[preset ?? ''] ?? t('common.customRules');
}
