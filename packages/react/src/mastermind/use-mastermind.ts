import { countCodes } from '@games/core/solver';
import type { MastermindOptions } from './options';
import { useBoardGame, type MastermindGame } from '../peg-board/use-board-game';
import { useMastermindSession } from './use-mastermind-session';
import { useWording } from '../peg-board/wording';

export type { MastermindGame };

/**
 * All of Mastermind's behaviour, with no markup or styles.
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
  const played = useMastermindSession(options);
  const { view } = played.state.source;
  const wording = useWording(view.rules, options);
  const { messages } = wording;
  const shifts = !!options.trickster && countCodes(view.rules).ok;
  const instructions = messages.instructions(view.rules, shifts);
  return useBoardGame(played, options, wording, {
    id: 'mastermind',
    progress: wording.progress(view),
    describeError: wording.refusal,
    instructions:
      options.trickster && !shifts ? `${instructions} ${messages.cannotShift}` : instructions,
  });
}
