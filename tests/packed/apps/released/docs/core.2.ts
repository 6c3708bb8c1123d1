import { dailySeed, dayNumber } from '@games/core/daily';
import { createGame } from '@games/core/mastermind';

const day = dayNumber(Date.now(), 'Europe/London');
const game = createGame({ seed: `The Herald ${dailySeed(day)}` });
