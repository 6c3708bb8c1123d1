import { useState } from 'react';
import { isDailyBegun } from '../progress/games';
import { setQuery, useQuery } from '../site/address';
import { GAME_NAMES } from '../site/Segments';
import { read, write } from '../progress/storage';
import { useToday } from './clock';

const GAMES = Object.keys(GAME_NAMES);
const KINDS = ['mastermind', 'bug-buster', 'safari'] as const;
const keyOf = (game: string): string => `games:daily:${game}:in-progress`;
/** A reload this soon after a move goes back to the game, even if midnight has passed. */
const GRACE_MS = 3_600_000;

/** Notes the time of a new move. A game that was only reopened keeps its old time. */
export function noteProgress(game: string, day: number, moves: number): void {
  const position = `${day} ${moves} `;
  if (!read(keyOf(game))?.startsWith(position)) write(keyOf(game), position + Date.now());
}

export function clearProgress(game: string, day: number): void {
  if (read(keyOf(game))?.startsWith(`${day} `)) write(keyOf(game), '');
}

function dayToOpen(today: number): number {
  const midGame = GAMES.some((game) => {
    const [day, , movedAt = 0] = (read(keyOf(game)) ?? '').split(' ').map(Number);
    return day === today - 1 && Date.now() - movedAt < GRACE_MS;
  });
  return midGame ? today - 1 : today;
}

/** The day that the address asks for, or why it cannot be opened. */
function askedDay(text: string, today: number): number | 'no-number' | 'future' {
  const digits = text.normalize('NFKC').trim().replace(/^#/, '');
  if (!/^\d+$/.test(digits)) return 'no-number';
  return Number(digits) > today ? 'future' : Number(digits);
}

export type PuzzleDay = {
  day?: number;
  today?: number;
  problem?: 'no-number' | 'future';
  moveOn?: () => void;
};

/** The day on the page. Once played, it stays put over midnight, until the player moves on. */
export function usePuzzleDay(): PuzzleDay {
  const today = useToday();
  const text = useQuery().get('day');
  const [opened, setOpened] = useState<number>();
  if (today === undefined) return {};
  const isStale =
    opened === undefined || (opened !== today && !KINDS.some((game) => isDailyBegun(game, opened)));
  const resting = isStale ? dayToOpen(today) : opened;
  if (resting !== opened) setOpened(resting);
  const asked = text === null ? resting : askedDay(text, today);
  if (typeof asked === 'string') return { today, problem: asked };
  if (asked === today) return { day: today, today };
  return {
    day: asked,
    today,
    moveOn() {
      for (const game of GAMES) clearProgress(game, resting);
      setQuery({});
      setOpened(today);
    },
  };
}
