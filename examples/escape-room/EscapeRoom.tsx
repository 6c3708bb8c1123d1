'use client';

import { Mastermind, type MastermindActions, type Status } from '@games/react';
import '@games/react/styles.css';
import { useEffect, useRef, useState, type ReactElement } from 'react';

type Props = {
  word: string;
  seconds: number;
  track: (event: string, details?: object) => void;
};

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const OUTCOMES = {
  playing: 'The door has a word lock.',
  won: 'The door swings open.',
  lost: 'The door stays shut.',
};

const asClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function EscapeRoom({ word, seconds, track }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const actions = useRef<MastermindActions>(null);
  const [deadline, setDeadline] = useState<number>();
  const [secondsLeft, setSecondsLeft] = useState(seconds);
  const [status, setStatus] = useState<Status>('playing');

  useEffect(() => {
    if (!deadline || status !== 'playing') return;
    // Reading the time keeps the count true in a background tab, where timers are slowed.
    const timer = setInterval(() => {
      const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
      setSecondsLeft(left);
      if (left === 0) actions.current?.end('Time is up.');
    }, 250);
    return () => clearInterval(timer);
  }, [deadline, status]);

  function open(): void {
    dialog.current?.showModal();
    if (deadline) return;
    setDeadline(Date.now() + seconds * 1000);
    track('lock_opened');
  }

  return (
    <>
      <p>{OUTCOMES[status]}</p>
      <button type="button" onClick={open}>
        Look at the lock
      </button>
      <dialog ref={dialog} aria-label="Word lock" style={{ width: '46em', padding: '0.5em' }}>
        <Mastermind
          rules={{ alphabet: ALPHABET, length: word.length, repeats: 'anywhere' }}
          secret={word}
          display="digits"
          playAgain={false}
          actionsRef={actions}
          messages={{ won: 'The lock clicks open.' }}
          style={{ '--games-reserved-height': '10em' }}
          onMove={({ turn }) => track('lock_guess', { turn })}
          onFinish={({ view }) => {
            setStatus(view.status);
            track('lock_finished', { status: view.status, secondsLeft });
          }}
        />
        <form
          method="dialog"
          style={{ display: 'flex', justifyContent: 'space-between', marginTop: '0.5em' }}
        >
          <b role="timer" aria-label="Time left" style={{ fontSize: '1.75em' }}>
            {asClock(secondsLeft)}
          </b>
          <button>Close</button>
        </form>
      </dialog>
    </>
  );
}
