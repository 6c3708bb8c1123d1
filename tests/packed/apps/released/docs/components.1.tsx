import { Mastermind } from '@games/react';

export const Lesson = () => (
  <Mastermind
    rules="classic"
    coach
    allowUndo
    onFinish={({ view, help }) => console.log(view.status, help?.hints)}
    ending={<a href="/lessons/2">Next lesson</a>}
  />
);
