import { presets as bugPresets } from '@games/core/bug-buster';
import { presets } from '@games/core/mastermind';
import { dequal } from 'dequal/lite';
import type { Choice } from '../rules/choice';
import type { GameChoice } from '../rules/use-game-choice';
import type { GameId } from '../site/Segments';

export type Look = { theme?: string; coach: boolean; tokens: Record<string, string> };

/** What is on show, in the fewest words. Each kind of snippet is written from it. */
export type Setup = Look & { game: GameId; language: string; rules?: string | object };

/** Partial rules go over the default preset, so custom rules list whatever differs from that. */
function shortestRules(
  { preset, changes, rules }: Choice<object>,
  defaults: object,
): Setup['rules'] {
  const differences = Object.entries(rules).filter(
    ([name, value]) =>
      !dequal(value, defaults[name as keyof object]) &&
      !('alphabet' in rules && ['min', 'max'].includes(name)),
  );
  if (!differences.length) return undefined;
  return Object.keys(changes).length ? Object.fromEntries(differences) : preset;
}

export function setupOf(
  { game, mastermind, bugBuster }: GameChoice,
  look: Look,
  language: string,
): Setup {
  const rules =
    game === 'mastermind'
      ? shortestRules(mastermind, presets.password)
      : shortestRules(bugBuster, bugPresets.classic);
  return { ...look, game, language, rules };
}
