'use client';

import { dailySeed, shareText, statistics } from '@games/core/daily';
import { readProgress } from '@games/core/progress';
import { MastermindRoot, useCountdown, usePuzzle, useToday, type PuzzleView } from '@games/react';
import '@games/react/styles.css';
import { useState, type ReactElement } from 'react';

const TITLE = 'The Herald lock';
/** Every reader gets the same puzzle, which changes at the paper's own midnight. */
const TIME_ZONE = 'Europe/London';
/** Make your own, as with `crypto.randomUUID()`. Never display or share it: it gives away every lock. */
const SALT = 'f710f09c02f6a31c48d4bcd6';
const KEY_PREFIX = 'herald-lock:';

const NEWSPRINT = {
  '--games-font': 'Georgia, serif',
  '--games-heading-font': 'Georgia, serif',
  '--games-radius': '2px',
  '--games-accent': '#9b1c1c',
  '--games-on-accent': '#fff',
  '--games-wood': '#1c1c1c',
  '--games-board': '#eceae4',
  '--games-surface': '#fbfaf6',
  '--games-reserved-height': '6em',
};

/** Merely looking at `localStorage` throws where the reader has blocked it. */
function storedLocks(): [key: string, text: string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX));
  } catch {
    return [];
  }
}

/** The saves are the record, so there is no second one to keep in step. */
function streakOn(today: number, view: PuzzleView): number {
  const earlier = storedLocks().flatMap(([key, text]) => {
    // A day that was dealt again, as with a new salt, has more after its number.
    const day = parseInt(key.slice(KEY_PREFIX.length), 10);
    const read = day < today && readProgress(text);
    return read && read.ok && read.value.game === 'mastermind-puzzle' ? { ...read.value, day } : [];
  });
  const todays = { game: 'mastermind-puzzle', view, day: today } as const;
  return statistics([...earlier, todays], today).currentStreak;
}

/** The text takes the button's place, so it takes its focus too. */
const focus = (element: HTMLElement | null): void => element?.focus();

function Share({ text }: { text: string }): ReactElement {
  const [isCopied, setCopied] = useState<boolean>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // The browser may refuse, and a page on plain HTTP has no clipboard at all.
      setCopied(false);
    }
  }
  if (isCopied === false)
    return (
      <textarea
        readOnly
        rows={3}
        aria-label="Your result, to copy"
        value={text}
        onFocus={({ target }) => target.select()}
        ref={focus}
      />
    );
  return (
    <button type="button" data-tool="" onClick={() => void copy()}>
      {isCopied ? 'Copied' : 'Share'}
    </button>
  );
}

function Countdown(): ReactElement {
  return <span role="timer">{useCountdown(TIME_ZONE)}</span>;
}

/** Without the query, which may hold the trackers of the link that the reader came by. */
const pageAddress = (): string => location.origin + location.pathname;

function Lock({ day }: { day: number }): ReactElement {
  const game = usePuzzle({
    rules: { length: 4, min: 0 },
    level: 2,
    seed: dailySeed(day, SALT),
    storageKey: KEY_PREFIX + day,
    playAgain: false,
    allowGiveUp: true,
  });
  const { view, help } = game;
  const ending = view.status !== 'playing' && (
    <>
      <p style={{ textAlign: 'center' }}>
        Streak: <b>{streakOn(day, view)}</b>. Next lock in <Countdown />.
      </p>
      <Share text={shareText(view, { title: `${TITLE} ${day}`, url: pageAddress(), help })} />
    </>
  );
  return <MastermindRoot game={game} ending={ending} style={NEWSPRINT} data-theme="light" />;
}

export function DailyLock(): ReactElement {
  const today = useToday(TIME_ZONE);
  // A reader who is playing at midnight keeps that lock until they ask for the new one.
  const [day, setDay] = useState(today);
  if (day === undefined && today !== undefined) setDay(today);
  return (
    <section>
      <h2 style={{ fontFamily: 'Georgia, serif' }}>{TITLE}</h2>
      {day !== undefined && <Lock key={day} day={day} />}
      {day !== today && (
        <button type="button" onClick={() => setDay(today)}>
          Play the new lock
        </button>
      )}
    </section>
  );
}
