'use client';

import { BugBuster, Mastermind } from '@games/react';
import '@games/react/styles.css';

export default function Games() {
  return (
    <>
      <Mastermind rules="classic" storageKey="mastermind" />
      <BugBuster onFinish={({ view }) => console.log(view.score)} />
    </>
  );
}
