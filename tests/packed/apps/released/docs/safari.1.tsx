import { BugBusterSafari } from '@games/react';

export const Safari = () => (
  <BugBusterSafari storageKey="safari" onFinish={({ view }) => console.log(view.score)} />
);
