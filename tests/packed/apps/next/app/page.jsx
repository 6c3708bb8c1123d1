import {
  BugBuster,
  BugBusterBoard,
  BugBusterScore,
  BugBusterStatus,
  Mastermind,
} from '@games/react';
import { bugBusterEs } from '@games/react/locales/es';
import '@games/react/styles.css';

// A Server Component: there is no 'use client' in this app.
export default function Page() {
  return (
    <>
      <Mastermind secret={[8, 9, 7, 3, 4]} storageKey="host" coach />
      <BugBuster seed="1" messages={bugBusterEs}>
        <BugBusterStatus />
        <BugBusterBoard />
        <BugBusterScore />
      </BugBuster>
    </>
  );
}
