import { sizeOf } from './size.ts';

for (const name of [
  ...['Mastermind', 'MastermindPuzzle', 'BugBuster', 'BugBusterSafari'],
  ...['useMastermind', 'useBugBuster', 'styles.css', 'coach'],
  ...['games-mastermind', 'games-puzzle', 'games-bug-buster', 'games-safari'],
])
  console.log(`${name}: ${await sizeOf(name)} B`);
