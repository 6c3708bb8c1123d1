const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(2024, 0, 1);

/** Counts calendar dates and not elapsed hours, so a change of the clocks cannot shift a day. */
function dayCounter(timeZone?: string): (time: number) => number {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  });
  return (time) => {
    const parts = format.formatToParts(time);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
    return (Date.UTC(part('year'), part('month') - 1, part('day')) - DAY_ZERO) / DAY_MS;
  };
}

/**
 * The number of the local date at `time`, in milliseconds since 1970. Day 0 is 2024-01-01. With no `timeZone`, it is the system's.
 * @example dayNumber(Date.now(), 'America/New_York')
 */
export function dayNumber(time: number, timeZone?: string): number {
  return dayCounter(timeZone)(time);
}

/** The time at which the next local date begins. It is searched for, since some days have no midnight. */
export function nextDayAt(time: number, timeZone?: string): number {
  const dayOf = dayCounter(timeZone);
  const today = dayOf(time);
  let [early, late] = [Math.floor(time), Math.floor(time) + 2 * DAY_MS];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayOf(middle) > today) late = middle;
    else early = middle;
  }
  return late;
}

/** The seed of the demo site's puzzles for a day. Add text of your own to it, or you deal the same ones. */
export function dailySeed(day: number): string {
  return `daily ${day}`;
}
