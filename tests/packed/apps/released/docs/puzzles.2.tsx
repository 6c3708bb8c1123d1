import { parseRiddle } from '@games/core/puzzle';
import { MastermindPuzzle } from '@games/react';

const riddle = parseRiddle(`
  682 - one digit is right and in its place
  614 - one digit is right but in the wrong place
  206 - two digits are right but in the wrong place
  738 - nothing is right
  780 - one digit is right but in the wrong place
`);

// It opens with 042.
export const Riddle = () =>
  riddle.ok && <MastermindPuzzle rules={riddle.value.rules} clues={riddle.value.history} />;
