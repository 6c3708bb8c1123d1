export { WordLock as default } from '@games/react';
