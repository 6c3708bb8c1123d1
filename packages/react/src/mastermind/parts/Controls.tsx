import type { CSSProperties, ReactElement } from 'react';
import { flag } from '../../shared/merge-props';
import { useGame } from './context';

/** The text field, with Delete and the button that submits it. Shown during play. */
export function MastermindEntry(): ReactElement | null {
  const game = useGame('Entry');
  if (game.view.status !== 'playing') return null;
  return (
    <div
      className="games-entry"
      data-part="entry"
      data-full={flag(game.draftDigits.length === game.view.rules.length)}
    >
      <input {...game.getInputProps()} className="games-input" placeholder={game.messages.entry} />
      <button {...game.getDeleteProps()} className="games-button games-delete">
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M8 5h13v14H8l-6-7zm3.5 4 6 6m0-6-6 6" />
        </svg>
      </button>
      <button {...game.getSubmitProps()} className="games-button" data-primary="">
        {game.messages.submit}
      </button>
    </div>
  );
}

/** A key for each digit, and the switch that makes the keys mark digits. Shown during play. */
export function MastermindKeypad(): ReactElement | null {
  const game = useGame('Keypad');
  const { messages, digits, marking } = game;
  if (game.view.status !== 'playing') return null;
  const keys = digits.length + 1;
  return (
    <div
      className="games-keypad"
      data-part="keypad"
      role="group"
      aria-label={messages.keypad}
      data-marking={flag(marking)}
      style={{ '--_keys': keys > 5 ? Math.ceil(keys / 2) : keys } as CSSProperties}
    >
      {digits.map((digit) => (
        <button key={digit} {...game.getKeyProps(digit)} className="games-button games-key">
          {game.renderSymbol(digit)}
        </button>
      ))}
      <button
        {...game.getMarkProps({ title: messages.markHelp })}
        className="games-button games-mark"
      >
        {messages.mark}
      </button>
      {marking && <p className="games-notice">{messages.markHelp}</p>}
    </div>
  );
}
