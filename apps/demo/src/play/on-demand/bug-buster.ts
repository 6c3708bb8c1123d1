export { BugBuster as default } from '@games/react';
