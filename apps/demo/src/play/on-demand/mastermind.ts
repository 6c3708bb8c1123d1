export { Mastermind as default } from '@games/react';
