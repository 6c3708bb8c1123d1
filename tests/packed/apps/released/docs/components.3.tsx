import {
  Mastermind,
  MastermindBoard,
  MastermindCoach,
  MastermindEnding,
  MastermindEntry,
  MastermindInstructions,
  MastermindKeypad,
  MastermindNotes,
  MastermindStatus,
  MastermindTools,
  MastermindTreasure,
} from '@games/react';

export const FromParts = () => (
  <Mastermind coach>
    <MastermindTreasure />
    <MastermindInstructions />
    <MastermindBoard field />
    <MastermindStatus />
    <MastermindCoach />
    <MastermindKeypad />
    <MastermindEntry field={false} />
    <MastermindNotes />
    <MastermindEnding />
    <MastermindTools />
  </Mastermind>
);
