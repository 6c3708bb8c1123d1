import { useState } from 'react';
import { GAME_NAMES } from '../site/Segments';
import { read, write } from '../site/storage';
import { useToday } from './clock';

const GAMES = Object.keys(GAME_NAMES);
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

/** The day on the page. It stays put over midnight, until the player moves on. */
export function usePuzzleDay(): { day?: number; moveOn?: () => void } {
  const today = useToday();
  const [day, setDay] = useState<number>();
  if (day === undefined && today !== undefined) setDay(dayToOpen(today));
  if (day === undefined || today === undefined || day === today) return { day };
  return {
    day,
    moveOn() {
      for (const game of GAMES) clearProgress(game, day);
      setDay(today);
    },
  };
}
