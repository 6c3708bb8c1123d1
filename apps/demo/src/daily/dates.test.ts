import { dayNumber } from '@games/core/daily';
import { expect, test } from 'vitest';
import { latestDayAt } from './dates';

test.each(['09:59', '10:00', '20:00'])('at %s UTC the latest day is Kiritimati’s', (time) => {
  const now = Date.parse(`2026-12-25T${time}Z`);
  expect(latestDayAt(now)).toBe(dayNumber(now, 'Pacific/Kiritimati'));
});
