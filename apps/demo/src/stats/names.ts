import type { FinishedGame, Progress } from '@games/core/progress';
import { dequal } from 'dequal/lite';
import type { Translate } from '../languages/language';
import { familyOf, splitOtherKey, type Family } from '../progress/keys';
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

/** A game and its result have one name. */
export function gameName(key: string, played: FinishedGame | Progress, t: Translate): string {
  if (played.game === 'mastermind-solver') return t('doors.solver');
  const game = familyName(familyOf(played.game), t);
  const numberAfter = (start: string): string | undefined =>
    new RegExp(`:(?:${start})(\\d[\\d.-]*)$`).exec(splitOtherKey(key).home)?.[1]?.replace('-', '.');
  const day = numberAfter('day-|daily-[a-z-]+');
  const puzzle = numberAfter('puzzle:|ladder-');
  const level = numberAfter('garden:');
  if (day) return `${game} #${day}`;
  if (puzzle) return t('stats.lockNumber', { puzzle });
  if (level) return t('import.gardenLevel', { level });
  if (key.startsWith('games:challenge:')) return `${game} (${t('challenge.challenge')})`;
  if (key.includes(':friend')) return `${game} (${t('doors.friend')})`;
  if (key.includes(':trickster')) return `${game} (${t('play.theTrickster')})`;
  if ('seed' in played && played.seed) return t('import.seeded', { game, seed: played.seed });
  if (played.game === 'safari') return t('doors.safari');
  return played.game === 'mastermind-puzzle' ? game : `${game} (${rulesName(played, t)})`;
}
