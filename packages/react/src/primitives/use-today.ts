import { dayNumber, nextDayAt } from '@games/core/daily';
import { useSyncExternalStore } from 'react';

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

const onServer = (): undefined => undefined;

/**
 * Today's number, which changes at midnight. It is undefined until the page has mounted.
 * @example const today = useToday('Europe/London');
 */
export function useToday(timeZone?: string): number | undefined {
  return useSyncExternalStore(everySecond, () => dayNumber(Date.now(), timeZone), onServer);
}

/**
 * The time to the next day, as hours, minutes and seconds. Its component renders every second.
 * @example <time>{useCountdown('Europe/London')}</time>
 */
export function useCountdown(timeZone?: string): string {
  const now = useSyncExternalStore(everySecond, () => Math.floor(Date.now() / 1000), onServer);
  if (now === undefined) return '--:--:--';
  const left = nextDayAt(now * 1000, timeZone) / 1000 - now;
  return [left / 3600, (left / 60) % 60, left % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
