import type { Result } from '@games/core';
import { rulesOrThrow } from '@games/core/internal';
import { parseRules, type Code, type Game, type View } from '@games/core/mastermind';
import { countCodes } from '@games/core/solver';
import { blankView, createMastermindSession } from '@games/session/games/mastermind';
import { localMastermind, originOf } from '@games/session/games/mastermind';
import type { Board, MastermindSession } from '@games/session/peg-board';
import { useMemo } from 'react';
import { adviser, askSolver } from '../coach/ask';
import type { MastermindGame } from '../peg-board/game';
import type { MastermindOptions } from '../peg-board/options';
import { secretOf, typedNames } from '../peg-board/terms';
import { useBoardGame, type Sentences } from '../peg-board/use-board-game';
import { useWording } from '../peg-board/wording';
import { useSession } from '../primitives/use-session';
import { useStable } from '../primitives/use-store';

const playTrickster = (game: Game, guess: Code): Promise<Result<Game>> =>
  askSolver('playTrickster', { game, guess });

/**
 * All of Mastermind's behaviour, with no markup or styles. Dragging pegs and paging rows are left
 * to the parts.
 * @example
 * const game = useMastermind({ rules: 'classic' });
 * return (
 *   <div {...game.getRootProps()}>
 *     <input {...game.getInputProps()} />
 *     <p {...game.getStatusProps()} />
 *   </div>
 * );
 */
export function useMastermind(options: MastermindOptions = {}): MastermindGame {
  const { seed, trickster } = options;
  const given = rulesOrThrow(parseRules(options.rules ?? {}));
  const secret = secretOf(options, given);
  const deal = { rules: given, seed, secret, trickster: trickster ? playTrickster : undefined };
  const played = useSession<View, Code, Board, MastermindSession>(
    {
      create: (setup, latest) =>
        createMastermindSession(setup, {
          names: () => typedNames((latest() as MastermindOptions).symbols),
          adviser: (holder) => adviser(holder, () => !!(latest() as MastermindOptions).trickster),
        }),
      local: () => localMastermind(deal),
      origin: originOf(deal),
      host: {
        blankView: blankView(given),
        movesOf: ({ history }) => history.map(({ guess }) => guess),
      },
    },
    options,
  );

  const rules = useStable(played.state.source.view.rules);
  const wording = useWording(rules, options);
  const sentences = useMemo((): Sentences => {
    const { messages, progress, refusal } = wording;
    const shifts = !!trickster && countCodes(rules).ok;
    const usual = messages.instructions(rules, shifts);
    const instructions = trickster && !shifts ? `${usual} ${messages.cannotShift}` : usual;
    return { instructions, progress: (view) => progress(view, shifts), describeError: refusal };
  }, [wording, rules, trickster]);
  return useBoardGame(played, options, { id: 'mastermind', wording, sentences });
}
