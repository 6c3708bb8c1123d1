export { MastermindPuzzle as default } from '@games/react';
