export { WordLock as Game } from '@games/react';
export { default as styles } from '../../../react/src/mastermind/styles.css?inline';
