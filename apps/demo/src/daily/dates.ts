const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(2024, 0, 1);

/** A day's date, at midnight UTC. Read and format it in UTC. */
export const dateOf = (day: number): Date => new Date(DAY_ZERO + day * DAY_MS);

export const dayOf = (year: number, month: number, date: number): number =>
  (Date.UTC(year, month, date) - DAY_ZERO) / DAY_MS;

export function formatDay(
  day: number,
  language: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return dateOf(day).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
}

const MOST_HOURS_AHEAD = 14;

/** The latest day that has begun anywhere on Earth. */
export const latestDayAt = (time: number): number =>
  Math.floor((time + MOST_HOURS_AHEAD * 3_600_000 - DAY_ZERO) / DAY_MS);
