import type { ReactElement } from 'react';
import type { CommonMessages } from '../messages/sections/common';
import type { CommonGame } from './game';
import type { ClassOf } from './part';

/** One button asks and then cancels, so the focus stays put and a second tap cannot end the game. */
export function GiveUp({
  game,
  classOf,
}: {
  game: CommonGame<unknown, CommonMessages>;
  classOf: ClassOf;
}): ReactElement | null {
  const { messages, confirmingGiveUp } = game;
  if (!game.canGiveUp) return null;
  return (
    <>
      {confirmingGiveUp && (
        <button {...game.getConfirmGiveUpProps()} className={classOf('button', 'games-danger')}>
          {messages.confirmGiveUp}
        </button>
      )}
      <button {...game.getGiveUpProps()} className={classOf('button', 'games-quiet')}>
        {confirmingGiveUp ? messages.keepPlaying : messages.giveUp}
      </button>
    </>
  );
}
