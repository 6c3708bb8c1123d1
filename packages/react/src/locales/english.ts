// The English catalogue, which is also the template for a new language. It is in sections so that
// each is bundled only with what uses it. The types in each `messages.ts` name the details.

export const common = {
  lang: 'en',
  pending: 'Checking…',
  failed: 'That move did not get through. Please try again.',
  refused: 'That move was refused.',
  gameOver: 'This game is over.',
  unreadableSave: 'Your saved game could not be read, so this is a new one.',
  notSaved: 'Progress is not being kept: storage is full or blocked.',
  playAgain: 'Play again',
  goodbye: 'Thanks for playing.',
  waiting: 'Waiting for the game…',
  giveUp: 'Give up',
  askGiveUp: 'Give up? It counts as a loss.',
  confirmGiveUp: 'Yes, give up',
  keepPlaying: 'Keep playing',
  gaveUp: 'You gave up.',
};

export const loading = {
  partFailed: 'This part did not load.',
  tryAgain: 'Try again',
};

export const tray = {
  more: 'More',
  close: 'Close',
  help: 'How to play',
  helpOffer: 'New here? See how to play',
};

export const trouble = {
  loadingSave: 'Loading your game…',
  loadFailed: 'Your saved game did not load. Check the connection.',
  stillSaving: 'Not saved yet. You can play on while it tries again.',
  solverFailed: 'Part of the game did not download. Check the connection, and try again.',
};

export const saves = {
  damagedSave: 'That saved game is damaged, or is not from this game.',
  newerSave: 'That saved game is from a newer version.',
};

export const terms = {
  digits: { symbol: 'digit', symbols: 'digits' },
  letters: { symbol: 'letter', symbols: 'letters' },
  symbols: { symbol: 'symbol', symbols: 'symbols' },
};

export const mastermind = {
  name: 'Mastermind',
  intro: "I've set my password: {0}.",
  tricksterIntro: 'My password keeps shifting: {0}.',
  digitRange: '{0} digits from {1} to {2}',
  symbolCount: '{0} {symbols}',
  allDifferent: '{0}, all different',
  repeatsAllowed: '{0}, repeats allowed',
  cannotShift: 'There are too many codes for it to shift.',
  goal: 'Crack it to win my treasure.',
  hardModeGoal: 'Each guess must fit every clue.',
  guessesLeft: { one: '{0} guess remaining.', other: '{0} guesses remaining.' },
  correctDigits: '{0} of {1} correct {symbols}.',
  correctLocations: '{0} of {1} correct locations.',
  won: 'Drat! You guessed my password! The treasure is yours...',
  lost: "You'll never get my treasure! The password was {0}.",
  askAgain: 'Would you like to play again?',
  yes: 'Yes',
  no: 'No',

  board: 'Guesses',
  row: 'Guess {0}: {1}.',
  digitsColumn: 'Correct {symbols}',
  locationsColumn: 'Correct locations',
  cluesColumn: 'Clues',
  countsLegend: 'Correct {symbols} count anywhere; locations, only in place.',
  exactLegend: 'Right place',
  misplacedLegend: 'Right {symbol}, wrong place',

  entry: 'Your guess',
  submit: 'Guess',
  erase: 'Delete',
  keypad: 'Keypad',
  undo: 'Undo',
  mark: 'Mark',
  markHelp: 'Marking: press a {symbol} once to rule it out, twice if it is certain.',
  ruledOutKey: '{0}, ruled out',
  certainKey: '{0}, certain',

  empty: 'Nothing entered yet. Enter {0} {symbols}.',
  tooFew: 'Too few {symbols}: {0}, and the password has {1}.',
  tooMany: 'Too many {symbols}: {0}, and the password has {1}.',
  tooLong: 'That is over {0} characters long.',
  notADigit: '“{0}” is not a digit.',
  notASymbol: '“{0}” is not in this game.',
  outOfRange: '{0} is not in this game. Use {1} to {2}.',
  repeated: '{0} is repeated. Use each {symbol} once.',
  hardMode: 'Hard mode: that does not fit guess {0} ({1}): {2}',
  askRepeat: 'That was guess {0}. Send it again to spend a turn on it.',
  nothingToUndo: 'There is no guess to take back.',
};

export const row = {
  emptySlot: 'Place {0}: empty',
  filledSlot: 'Place {0}: {1}',
  heldSlot: 'Place {0}: {1}, held',
  entryHelp: 'Left and right choose a place. Down holds its peg for the next row.',
  hold: 'Hold',
  holdHelp: 'Keep this peg for the next row',
  copyRow: 'Copy guess {0}',
  notes: 'Notes',
  clashRuledOut: 'Your notes rule out {0} in place {1}.',
  clashCertain: 'Your notes put {0} in place {1}.',
  clashMissing: 'Your notes say that {0} is in.',
};

export const table = {
  done: 'Done',
  openGrid: 'Grid of notes',
  askHint: 'Hint',
  openReview: 'Review',
  clearNotes: 'Clear notes',
  restoreNotes: 'Bring notes back',
  keysMark: 'Tap a key:',
  pegsMark: 'Tap the board:',
  markOut: 'out',
  markIn: 'in',
  markNotHere: 'not here',
  markHere: 'here',
  noMark: 'no mark',
  marked: '{0}, {1}',
  pegAt: 'Row {0}, place {1}: {2}',
  symbolAt: '{0} in place {1}',
  earlierRows: 'Show rows {0} to {1}',
  latestRows: 'Show the latest rows',
  wrongPlace: 'Wrong place',
  hardModeRule: 'Each guess must fit every clue.',
  hardModeRepeats: 'A guess that fits every clue may repeat {symbols}.',
  guessesFigure: { one: 'guess', other: 'guesses' },
  hintsFigure: { one: 'hint', other: 'hints' },
  undosFigure: { one: 'undo', other: 'undos' },
  wrongAnswersFigure: { one: 'wrong answer', other: 'wrong answers' },
  spareFigure: 'to spare',
  placedFigure: 'in place, at best',
  skillFigure: 'skill',
};

export const help = {
  helpGoal: {
    one: 'Find my password in {0} guess. It is {1}.',
    other: 'Find my password in {0} guesses. It is {1}.',
  },
  helpLockGoal: 'Each row is a guess, already scored. Find the one code that fits them all: {0}.',
  helpRepeats: 'Your guesses may repeat {symbols}.',
  exampleSecret: 'Say the code is',
  exampleGuess: 'and a guess is',
  exampleCorrect: {
    one: 'Correct {symbols}: {1} is in the code.',
    other: 'Correct {symbols}: {1} are in the code.',
  },
  examplePlaced: {
    one: 'Correct locations: {1} is also in place.',
    other: 'Correct locations: {1} are also in place.',
  },
  examplePegged: { one: '{1} is in the right place.', other: '{1} are in the right place.' },
  exampleMisplaced: {
    one: '{1} is in it, but in another place.',
    other: '{1} are in it, but in other places.',
  },
  helpNotWhich: 'In play you see only how many, never which.',
  helpTools:
    'Tap Notes to mark {symbols}, Hold to reuse one in your next guess, and a past row to copy it.',
  helpLockTools: 'A wrong answer costs nothing. Tap Notes to mark what you work out.',
};

export const review = {
  turnWon: 'Guess {0} cracked it',
  turnBest: 'Guess {0} was excellent',
  turnGood: 'Guess {0} was good',
  turnWeak: 'Guess {0} was weak',
  turnWasted: 'Guess {0} taught nothing',
  turnCouldNotWin: 'Guess {0} could not win',
  goToTurn: 'Guess {0}',
  chartCodes: 'Codes left',
  onAverage: 'Codes left, on average',
  aboutCount: '≈{0}',
  ruledOutByRow: 'It could not win: row {0} rules it out.',
  sureWin: 'Only one code was left, and you found it.',
  luckyWin: 'It was one of {0} codes that fitted, and it was the one.',
  couldHaveWon: 'It could have won: it was one of {0} codes that fitted.',
  answerLeft: { one: 'Its answer left just {0} code.', other: 'Its answer left {0} codes.' },
  sameOnAverage: 'The coach’s guess leaves no fewer, but tends to finish sooner.',
  showMe: 'Show me',
};

export const grid = {
  placeName: 'Place {0}',
  otherSymbols: 'Next {symbols}',
};

export const notes = {
  notesGrid: 'Notes by place',
  notesHelp: 'A line for each place. Press once to rule out, twice if certain.',
  notesHelpByColumn: 'A column for each place. Press once to rule out, twice if certain.',
  noteCell: '{0} in place {1}',
};

export const secret = {
  secretName: 'Set a password',
  secretInstructions: 'Choose {0}. They stay hidden.',
  secretField: 'Password',
  secretSubmit: 'Lock it',
  showSecret: 'Show',
  hiddenSymbol: 'hidden',
  secretRepeated: 'One {symbol} is repeated. Use each once.',
};

export const coach = {
  codes: { one: '{0} code', other: '{0} codes' },
  codesLeft: { one: '{0} code left', other: '{0} codes left' },
  thinking: 'Thinking…',
  hint: 'Hint',
  hintGuess: 'Suggest',
  fillIn: 'Fill it in',
  nextHint: 'Next hint',
  anotherHint: 'Another',
  noteIt: 'Note it',
  lookAt: { one: 'Look at row {1}.', other: 'Look at rows {1} together.' },
  wrongNote: 'One of your notes on {0} is wrong.',
  noMoreHints: 'You know all that I can tell you.',
  aboutCodesLeft: 'About {0} codes left',
  estimated: 'These counts are estimates.',
  couldHaveKnown: 'You could have known: {0}',
  itShowed: 'It showed: {0}',
  walkthrough: 'The solution',
  stepOf: 'Step {0} of {1}',
  previousStep: 'Back',
  nextStep: 'Next',
  factPresent: '{0} must be in the password.',
  factAbsent: '{0} cannot be in the password.',
  factAt: '{0} must be in place {1}.',
  factNotAt: '{0} cannot be in place {1}.',
  tryOnlyCode: 'Try {0}. It is the only code that fits every clue.',
  tryCouldWin: 'Try {0}. It could win, and {1}.',
  tryCannotWin: 'Try {0}. It cannot win, but {1}.',
  settlesIt: 'whatever the answer, you will know the password',
  leavesAtMost: 'its {0} possible answers leave at most {1}',
  tooManyCodes: 'No hints for this game: its rules have {0} codes, and I can follow only {1}.',
  coachUnavailable: 'The coach is not available just now.',

  review: 'Review your game',
  reviewSummary: 'Skill {0} · Luck {1} · {2}',
  hintCount: { one: '{0} hint', other: '{0} hints' },
  reviewMethod:
    'Skill grades the guess, and 100 matches the coach. Luck grades the answer, and 50 is average.',
  reviewRow: 'Review guess {0}, skill {1}',
  chart: 'Codes left after each guess. You: {0}. The coach: {1}.',
  chartYou: 'You',
  chartCoach: 'Coach',
  narrowed: '{0} → {1}',
  skill: 'Skill',
  luck: 'Luck',
  verdictWon: 'Cracked it!',
  verdictBest: 'An excellent guess.',
  verdictGood: 'A good guess.',
  verdictWeak: 'There was more to learn here.',
  verdictWasted: 'This one brought the password no closer.',
  leavesFewer: '{0} was stronger: it leaves {1} on average, to your {2}.',
  finishesSooner: '{0} was stronger: on average it finishes sooner.',
  onlyCodeLeft: 'Only {0} fitted the clues.',
  lastTurn: 'On the last turn only a code that fits can win, such as {0}.',
  repeatOf: 'It repeats guess {0}, so it could teach nothing.',
  couldNotWin: 'It could not win, as it does not fit guess {0} ({1}): {2}',
  stillPossible: 'Possible before it: {0}.',
  becameCertain: 'From here, only one password fitted the clues.',
  gaveUpWith: { one: 'You gave up with {0} code left.', other: 'You gave up with {0} codes left.' },
};

export const solver = {
  solverName: 'Mastermind solver',
  solverIntro:
    'Think of {0}, and score my guesses. Playing elsewhere? Type your own guess over mine.',
  solverSure: 'It must be {0}.',
  solverGuess: { one: '{0} code left. I guess {1}.', other: '{0} codes left. I guess {1}.' },
  solverWon: { one: 'Cracked it in {0} guess!', other: 'Cracked it in {0} guesses!' },
  solverLost: 'I am out of guesses after {0}. You win!',
  guessField: 'Guess',
  answer: 'Answer',
  saveRow: 'Save',
  cancel: 'Cancel',
  editRow: 'Edit row {0}',
  edit: 'Edit',
  removeRow: 'Remove',
  startOver: 'Start over',
  bringBack: 'Bring the rows back',
  chooseCounts: 'Choose both counts first.',
  impossible: 'That answer is impossible: {0} No password could give it.',
  impossibleRow: 'No password could give row {0}.',
  conflict: 'Rows {0} conflict: no password fits them together. Edit one of them.',
  inConflict: 'In conflict',
};

export const bugBuster = {
  name: 'Bug Buster',
  place: 'column {0}, row {1}',
  start: 'The bug is at {0}. Where will it hop? Pick a marked cell.',
  directions: [
    'up-left',
    'up',
    'up-right',
    'left',
    'on the spot',
    'right',
    'down-left',
    'down',
    'down-right',
  ],
  watched: 'It hopped {0}. Where next? Pick a marked cell.',
  missedHop: 'Missed! It hopped {1} to {0}. Pick again.',
  missedStay: 'Missed! It stayed at {0}. Pick again.',
  movesLeft: { one: '{0} move remaining.', other: '{0} moves remaining.' },
  won: 'Splat! You caught the bug and scored {0}.',
  lost: 'The bug wins! Click the happy bug to end the game.',

  movesLabel: 'Moves remaining',
  scoreLabel: 'Score',
  grid: 'Garden bed',
  bug: { alive: 'the bug', winning: 'the happy bug', killed: 'the squashed bug' },
  inReach: 'in reach',
  crumb: 'crumb',
  trail: 'trail {0}',
  chance: '{0}% chance',
  previousHop: 'Previous hop',
  nextHop: 'Next hop',
  hopShown: 'Hop {0} of {1}: {2} to {3}.',

  outsideGrid: 'That is outside the grid. Click inside it.',
  notAdjacent: 'That cell is not next to the bug. Pick a marked one; it cost you nothing.',
  mustMove: 'This bug never stays put. Pick a cell next to it.',
};

export const guide = {
  guide: 'Field guide',
  someRandom: "About {0}% of any bug's hops are random.",
  noneRandom: 'These bugs always follow their habit.',
  noHabit:
    'A habit that needs an earlier hop, or is walled in, leaves the bug free to hop anywhere. Any bug eats a crumb that it lands on, and another drops.',
  species: {
    bouncer: { name: 'Bouncer', habit: 'Goes straight on, and bounces off a wall as a ball does.' },
    circler: {
      name: 'Circler',
      habit: 'Turns right at every hop. If a wall is there, it turns back.',
    },
    zigzagger: {
      name: 'Zigzagger',
      habit:
        'Turns the opposite way to its last turn, or the same way if a wall is there. Its first turn is either.',
    },
    edger: { name: 'Edger', habit: 'Makes for the nearest wall, and follows it clockwise.' },
    muncher: { name: 'Muncher', habit: 'Heads for the crumb, diagonally until it is in line.' },
    pacer: { name: 'Pacer', habit: 'Always hops back to where it just was.' },
  },
  itWas: 'It was the {0}.',
  randomHops: {
    one: 'It made {0} random hop, drawn dotted.',
    other: 'It made {0} random hops, drawn dotted.',
  },
  neverStrayed: 'It never broke its habit.',
  replay: 'Watch again',
  showOdds: 'Show odds',
  picks: 'Your picks',
  pickChance: 'Pick {0}: {1}%.',
  evenCatch: 'Every cell was as likely, and luck was with you.',
  evenMiss: 'Every cell was as likely, and luck was against you.',
  goodCatch: 'Well read!',
  goodMiss: 'A good pick, but unlucky.',
  poorCatch: 'Lucky! The likeliest was {0}, at {1}%.',
  poorMiss: 'A long shot. The likeliest was {0}, at {1}%.',
};

export const safari = {
  safariName: 'Bug Buster safari',
  bugLabel: 'Bug',
  bugCount: '{0} of {1}',
  worthLabel: 'Worth',
  watch: 'Watch −{0}',
  nextBug: 'Next bug',
  arrived: 'Bug {0} hopped {1} to {2}. Watch, or swat a cell: a miss costs {3}.',
  hopped: 'It hopped {0} to {1}. Now worth {2}.',
  swatMissed: 'Missed! It hopped {0} to {1}. Now worth {2}.',
  caughtBug: 'Splat! You caught the {0}, for {1} points.',
  gotAway: 'The {0} got away.',
  safariOver: 'You caught {0} of {1}, and scored {2}.',
  safariWon: 'You win!',
  crossOff: 'Cross off a species',
  gists: {
    bouncer: 'straight on',
    circler: 'turns right',
    zigzagger: 'left, right',
    edger: 'hugs walls',
    muncher: 'to crumb',
    pacer: 'to and fro',
  },
  alreadyMet: 'met',
  stillFits: 'still fits',
  brokeAt: 'fails hop {0}',
  wouldHaveGone: 'The {0} would have gone {2} at hop {1}.',
  or: ' or ',
  noRepeats: 'No species comes twice until all have come.',
  yourBugs: 'Your bugs',
  points: { one: '{0} point', other: '{0} points' },
  wellTimed: 'Well timed.',
  tooSoon: 'You swatted too soon: after hop {0}, the best cell had only {1}%.',
  tooLong: 'You waited too long: after hop {0}, the bug was {1}% sure to land on {2}.',
  wrongCell: 'After hop {0} you took a long shot: the likeliest cell was {2}, at {1}%.',
  unlucky: 'Your swat after hop {0} was good, at {1}%, but unlucky.',
};

export const reasons = {
  allPresent: '{1} must be in the password.',
  allAbsent: '{1} cannot be in the password.',
  mustBeAt: '{0} must be in place {1}.',
  notInPlaces: '{0} cannot be in place {1}.',
  noneInPlace: '{1} cannot be in place {2}.',
  allNotAt: 'Rule out {0}.',
  inPlace: '{0} in place {1}',
  rows: { one: 'row {1}', other: 'rows {1}' },
  places: { one: 'place {1}', other: 'places {1}' },
  correct: { one: '{0} correct {symbol}', other: '{0} correct {symbols}' },
  placed: '{0} in the right place',
  misplaced: '{0} in the wrong place',

  onlyPlace: 'It is in, and only one place is left for it.',
  onlySymbol: 'Nothing else can go there.',
  allFound: 'All {0} {symbols} are known: {1}.',
  allNeeded: 'Only {0} are left, and the password needs them all.',
  placesTaken: '{0} are in, and need those places for themselves.',
  nothingRight: 'Nothing in row {0} is right.',
  rightOnesKnown: 'Row {0} has {1}, and we already know which: {2}.',
  restAreRight: 'Row {0} has {1}, and only {2} can still be right.',
  allRight: 'Everything in row {0} is right, which leaves no room for more.',
  othersKnown: 'Row {0} has {1}, which leaves {2} to come from outside it. We already have {3}.',
  othersNeeded:
    'Row {0} has {1}, which leaves {2} to come from outside it. Out there, only {3} can be in.',
  nonePlaced: 'Nothing in row {0} is in the right place.',
  placedOnesKnown: 'Row {0} has {1}, and we already know which: {2}.',
  restArePlaced: 'Row {0} has {1}, and of that row only {2} can still be in place.',
  wouldSpoilTwo:
    'For row {0} to have {1}, all but one of {2} must stay put. One that took another’s place would make two wrong.',
  rowPlacesKnown: 'Row {0} has {1}, and only its {symbols} fit in {2}. That uses them up.',
  otherPlacesKnown:
    'Row {0} has {1}, which leaves {2} to come from outside it. Only an outsider fits in {3}, and that uses them up.',
  noneMisplaced: 'Nothing in row {0} is right but in the wrong place.',
  misplacedKnown: 'Row {0} has {1}, and we already know which: {2}.',
  cannotBeMisplaced: '{0} So what cannot stay where that row has it is not in at all.',
  mustBePlaced: '{0} So anything else of that row that is in must stay put.',
  hereOrNowhere: 'Each other {symbol} of row {0} stays put, or is not in at all.',
  mustBeMisplaced: 'Row {0} has {1}, and only {2} could belong somewhere else.',
  wouldMisplaceTwo:
    'Row {0} has {1}. If another of its {symbols} took the place of {2}, both would be in the wrong place, and that is too many.',
  swap: 'From row {0} to row {1}, {2} came in and {3} went out. The correct {symbols} went from {4} to {5}, and nothing else explains it.',
  swapIn:
    'Row {1} adds {2} to row {0}. The correct {symbols} went from {4} to {5}, and nothing else explains it.',
  swapOut:
    'Row {1} is row {0} without {3}. The correct {symbols} went from {4} to {5}, and nothing else explains it.',
  move: 'Rows {0} and {1} differ only in {2}. The correct locations went from {3} to {4}, and nothing else explains it.',
  rowsAddUp:
    'Rows {0} and {1} share nothing that can be in, and have {2} between them. That fills the password.',
  rowsAddUpWith:
    'Rows {0} and {1} share nothing that can be in, and have {2} between them. With {3}, that fills the password.',
  rowsOverlap:
    'Rows {0} and {1} have {2} between them. They only fit in the password if what they share, {3}, is counted twice.',
  rowsFallShort:
    'Rows {0} and {1} have only {2} between them. That fills the password only with {3}, and with nothing else that they share.',
  rowsNeedAll:
    'Rows {0} and {1} hold all that can be in, and have only {2} between them. That fills the password only with nothing else that they share.',

  supposeIn: 'Suppose {0} were in.',
  supposeOut: 'Suppose {0} were not in.',
  supposeAt: 'Suppose {0} were in place {1}.',
  supposeNotAt: 'Suppose {0} were not in place {1}.',
  wouldBeIn: '{0} would be in',
  wouldBeOut: '{0} would be out',
  wouldBeAt: '{0} would be in place {1}',
  wouldNotBeAt: '{0} could not be in place {1}',
  thenAlone: 'Then {0}.',
  thenByRows: 'Then, by {1}: {0}.',
  wouldCount: 'Row {0} would have {1} correct, but it has {2}.',
  wouldPlace: 'Row {0} would have {1} in the right place, but it has {2}.',
  wouldPlaceGiven: 'With its {3}, row {0} would have {1} in the right place, but it has {2}.',
  keepingRows: 'Any code must still fit {0}.',
  noWayToFill: 'There would be no way to fill every place.',
};

export const puzzle = {
  puzzleName: 'Lock puzzle',
  puzzleInstructions: 'One code fits every row: {0}.',
  puzzlePrompt: 'Find the code that opens the lock.',
  puzzleSubmit: 'Open',
  breaksClue: 'That does not fit row {0}. If it were the code, that row would say: {1}',
  puzzleSolved: 'Click! The lock opens.',
  puzzleAnswer: 'The code was {0}.',
  severalCodes: 'More than one code fits these clues, such as {0}.',
  levelUnreachable: 'These rules make no puzzle of level {0}.',
  anotherPuzzle: 'Another puzzle?',
};

export const garden = {
  guideTool: 'Guide',
  oddsTool: 'Odds',
  coachTool: 'Coach',
  reviewTool: 'Review',
  chooseSpecies: 'Choose a bug to read its habit.',
  scoreFigure: 'your score',
  movesFigure: 'moves used',
  hintsFigure: 'hints used',
};

export const gardenHelp = {
  helpPick: 'Pick the cell where you think the bug will land. Then it hops, at random.',
  helpHabit: 'The bug has a secret habit. Read its trail, and pick the cell where it will land.',
  helpChances: {
    one: 'You have {0} chance.',
    other: 'You have {0} chances, and each miss lowers your score.',
  },
  helpSafari: {
    one: '{0} bug comes, worth {1} points. It is secretly a species from the guide.',
    other: '{0} bugs come, each worth {1} points and secretly a species from the guide.',
  },
  helpCosts:
    'Tap where it will land. A miss takes {1} off, watching takes {0}, and at 0 it escapes.',
  helpToWin: 'Catch {0} to win.',
  helpStays: 'All {0} marked cells are equally likely, even the one that the bug is on.',
  helpMoves: 'All {0} marked cells around the bug are equally likely.',
  helpExample: 'Example: the {0}.',
  helpRing: 'So aim for the ring.',
  helpDetails: 'Details',
  helpBack: 'Back',
};

export const safariResult = {
  safariLost: 'The bugs win.',
  caughtFigure: 'caught',
  parFigure: 'playing the odds',
  parOfBug: 'Playing the odds earns about {0} on this bug.',
};
