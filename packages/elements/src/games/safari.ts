export { BugBusterSafari as Game } from '@games/react';
export { default as styles } from '../../../react/src/bug-buster/styles.css?inline';
