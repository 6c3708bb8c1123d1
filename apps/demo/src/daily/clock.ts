import { dayNumber, nextDayAt } from '@games/core/daily';
import { useSyncExternalStore } from 'react';

/** Where the system's zone has no name that Intl takes, such as Etc/Unknown, the clock is on UTC. */
function timeZone(): string {
  const { timeZone: zone } = Intl.DateTimeFormat().resolvedOptions();
  return !zone || zone === 'Etc/Unknown' ? 'UTC' : zone;
}

export const today = (): number => dayNumber(Date.now(), timeZone());

function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000);
  return () => clearInterval(timer);
}

/** Today's number. Undefined until the page has mounted. */
export function useToday(): number | undefined {
  return useSyncExternalStore(everySecond, today, () => undefined);
}

/** The time to the next local date, as hours, minutes and seconds. */
export function useCountdown(): string {
  const now = useSyncExternalStore(
    everySecond,
    () => Math.floor(Date.now() / 1000),
    () => undefined,
  );
  if (now === undefined) return '--:--:--';
  const left = nextDayAt(now * 1000, timeZone()) / 1000 - now;
  return [left / 3600, (left / 60) % 60, left % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}
