import { Mastermind, BugBuster } from '@games/react';
import '@games/react/styles.css';
export default () => <><Mastermind /><BugBuster /></>;
