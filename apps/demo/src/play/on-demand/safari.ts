export { BugBusterSafari as default } from '@games/react';
