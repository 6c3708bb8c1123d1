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

/**
 * The seed of your own puzzle for a day. `salt` is random text that you make once and keep. Never
 * display or share it, or the seed: whoever has either can deal tomorrow's puzzle.
 * @example createGame({ seed: dailySeed(dayNumber(Date.now()), SALT) })
 */
export function dailySeed(day: number, salt: string): string {
  if (typeof salt !== 'string' || !salt.trim())
    throw new TypeError(
      'dailySeed(day, salt) needs a salt, or anyone could look up your puzzles. Pass random text of your own, and never display or share it.',
    );
  if (!Number.isInteger(day))
    throw new TypeError(
      `dailySeed(day, salt) needs a whole number from dayNumber as its day, and got ${String(day)}.`,
    );
  return `${salt} daily ${day}`;
}
