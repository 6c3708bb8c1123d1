// The English catalogue, which is also the template for a new language. It is in sections so that
// each is bundled only with what uses it. The texts are ICU messages, and details.ts lists what each may use.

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
  saveGone: 'This game is no longer being saved. Its save was deleted, or someone else signed in.',
  startNewGame: 'Start a new game',
  notesGone: 'Your notes and hints are no longer being saved.',
  startNewNotes: 'Start them afresh',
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
  intro: "I've set my password: {shape}.",
  tricksterIntro: 'My password keeps shifting: {shape}.',
  digitRange: '{length} digits from {min} to {max}',
  symbolCount: '{length} {symbols}',
  allDifferent: '{shape}, all different',
  repeatsAllowed: '{shape}, repeats allowed',
  cannotShift: 'There are too many codes for it to shift.',
  goal: 'Crack it to win my treasure.',
  hardModeGoal: 'Each guess must fit every clue.',
  // Not #, which would make the first board wait for the browser to load its number formats.
  guessesLeft: '{count, plural, one {{count} guess remaining.} other {{count} guesses remaining.}}',
  correctDigits: '{count} of {length} correct {symbols}.',
  correctLocations: '{count} of {length} correct locations.',
  won: 'Drat! You guessed my password! The treasure is yours...',
  lost: "You'll never get my treasure! The password was {code}.",
  askAgain: 'Would you like to play again?',
  yes: 'Yes',
  no: 'No',

  board: 'Guesses',
  row: 'Guess {row}: {code}.',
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
  ruledOutKey: '{peg}, ruled out',
  certainKey: '{peg}, certain',

  empty: 'Nothing entered yet. Enter {length} {symbols}.',
  tooFew: 'Too few {symbols}: {count}, and the password has {length}.',
  tooMany: 'Too many {symbols}: {count}, and the password has {length}.',
  tooLong: 'That is over {limit, number} characters long.',
  notADigit: '“{character}” is not a digit.',
  notASymbol: '“{character}” is not in this game.',
  outOfRange: '{digit} is not in this game. Use {min} to {max}.',
  repeated: '{peg} is repeated. Use each {symbol} once.',
  hardMode: 'Hard mode: that does not fit guess {row} ({code}): {clue}',
  askRepeat: 'That was guess {row}. Send it again to spend a turn on it.',
  nothingToUndo: 'There is no guess to take back.',
};

export const row = {
  emptySlot: 'Place {place}: empty',
  filledSlot: 'Place {place}: {peg}',
  heldSlot: 'Place {place}: {peg}, held',
  entryHelp: 'Left and right choose a place. Down holds its peg for the next row.',
  hold: 'Hold',
  holdHelp: 'Keep this peg for the next row',
  copyRow: 'Copy guess {row}',
  notes: 'Notes',
  clashRuledOut: 'Your notes rule out {peg} in place {place}.',
  clashCertain: 'Your notes put {peg} in place {place}.',
  clashMissing: 'Your notes say that {peg} is in.',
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
  marked: '{name}, {mark}',
  pegAt: 'Row {row}, place {place}: {peg}',
  symbolAt: '{peg} in place {place}',
  earlierRows: 'Show rows {from} to {to}',
  latestRows: 'Show the latest rows',
  wrongPlace: 'Wrong place',
  hardModeRule: 'Each guess must fit every clue.',
  hardModeRepeats: 'A guess that fits every clue may repeat {symbols}.',
  guessesFigure: '{count, plural, one {guess} other {guesses}}',
  hintsFigure: '{count, plural, one {hint} other {hints}}',
  undosFigure: '{count, plural, one {undo} other {undos}}',
  wrongAnswersFigure: '{count, plural, one {wrong answer} other {wrong answers}}',
  spareFigure: 'to spare',
  placedFigure: 'in place, at best',
  skillFigure: 'skill',
};

export const help = {
  helpGoal:
    '{count, plural, one {Find my password in # guess. It is {shape}.} other {Find my password in # guesses. It is {shape}.}}',
  helpLockGoal:
    'Each row is a guess, already scored. Find the one code that fits them all: {shape}.',
  helpRepeats: 'Your guesses may repeat {symbols}.',
  exampleSecret: 'Say the code is',
  exampleGuess: 'and a guess is',
  exampleCorrect:
    '{count, plural, one {Correct {symbols}: {pegs} is in the code.} other {Correct {symbols}: {pegs} are in the code.}}',
  examplePlaced:
    '{count, plural, one {Correct locations: {pegs} is also in place.} other {Correct locations: {pegs} are also in place.}}',
  examplePegged:
    '{count, plural, one {{pegs} is in the right place.} other {{pegs} are in the right place.}}',
  exampleMisplaced:
    '{count, plural, one {{pegs} is in it, but in another place.} other {{pegs} are in it, but in other places.}}',
  helpNotWhich: 'In play you see only how many, never which.',
  helpTools:
    'Tap Notes to mark {symbols}, Hold to reuse one in your next guess, and a past row to copy it.',
  helpLockTools: 'A wrong answer costs nothing. Tap Notes to mark what you work out.',
};

export const review = {
  turnWon: 'Guess {row} cracked it',
  turnBest: 'Guess {row} was excellent',
  turnGood: 'Guess {row} was good',
  turnWeak: 'Guess {row} was weak',
  turnWasted: 'Guess {row} taught nothing',
  turnCouldNotWin: 'Guess {row} could not win',
  goToTurn: 'Guess {row}',
  chartCodes: 'Codes left',
  onAverage: 'Codes left, on average',
  aboutCount: '≈{count, number}',
  ruledOutByRow: 'It could not win: row {row} rules it out.',
  sureWin: 'Only one code was left, and you found it.',
  luckyWin: 'It was one of {count, number} codes that fitted, and it was the one.',
  couldHaveWon: 'It could have won: it was one of {count, number} codes that fitted.',
  answerLeft:
    '{count, plural, one {Its answer left just # code.} other {Its answer left # codes.}}',
  sameOnAverage: 'The coach’s guess leaves no fewer, but tends to finish sooner.',
  showMe: 'Show me',
};

export const grid = {
  placeName: 'Place {place}',
  otherSymbols: 'Next {symbols}',
};

export const notes = {
  notesGrid: 'Notes by place',
  notesHelp: 'A line for each place. Press once to rule out, twice if certain.',
  notesHelpByColumn: 'A column for each place. Press once to rule out, twice if certain.',
  noteCell: '{peg} in place {place}',
};

export const secret = {
  secretName: 'Set a password',
  secretInstructions: 'Choose {shape}. They stay hidden.',
  secretField: 'Password',
  secretSubmit: 'Lock it',
  showSecret: 'Show',
  hiddenSymbol: 'hidden',
  secretRepeated: 'One {symbol} is repeated. Use each once.',
};

export const coach = {
  codes: '{count, plural, one {# code} other {# codes}}',
  codesLeft: '{count, plural, one {# code left} other {# codes left}}',
  thinking: 'Thinking…',
  hint: 'Hint',
  hintGuess: 'Suggest',
  fillIn: 'Fill it in',
  nextHint: 'Next hint',
  anotherHint: 'Another',
  noteIt: 'Note it',
  lookAt: '{count, plural, one {Look at row {rows}.} other {Look at rows {rows} together.}}',
  wrongNote: 'One of your notes on {peg} is wrong.',
  noMoreHints: 'You know all that I can tell you.',
  aboutCodesLeft: 'About {count, number} codes left',
  estimated: 'These counts are estimates.',
  couldHaveKnown: 'You could have known: {fact}',
  itShowed: 'It showed: {fact}',
  walkthrough: 'The solution',
  stepOf: 'Step {step} of {steps}',
  previousStep: 'Back',
  nextStep: 'Next',
  factPresent: '{peg} must be in the password.',
  factAbsent: '{peg} cannot be in the password.',
  factAt: '{peg} must be in place {place}.',
  factNotAt: '{peg} cannot be in place {place}.',
  tryOnlyCode: 'Try {code}. It is the only code that fits every clue.',
  tryCouldWin: 'Try {code}. It could win, and {outlook}.',
  tryCannotWin: 'Try {code}. It cannot win, but {outlook}.',
  settlesIt: 'whatever the answer, you will know the password',
  leavesAtMost: 'its {answers, number} possible answers leave at most {codes}',
  tooManyCodes:
    'No hints for this game: its rules have {count, number} codes, and I can follow only {limit, number}.',
  coachUnavailable: 'The coach is not available just now.',

  review: 'Review your game',
  reviewSummary: 'Skill {skill} · Luck {luck} · {hints}',
  hintCount: '{count, plural, one {# hint} other {# hints}}',
  reviewMethod:
    'Skill grades the guess, and 100 matches the coach. Luck grades the answer, and 50 is average.',
  reviewRow: 'Review guess {row}, skill {skill}',
  chart: 'Codes left after each guess. You: {yours}. The coach: {coachs}.',
  chartYou: 'You',
  chartCoach: 'Coach',
  narrowed: '{count, number} → {codes}',
  skill: 'Skill',
  luck: 'Luck',
  verdictWon: 'Cracked it!',
  verdictBest: 'An excellent guess.',
  verdictGood: 'A good guess.',
  verdictWeak: 'There was more to learn here.',
  verdictWasted: 'This one brought the password no closer.',
  leavesFewer: '{code} was stronger: it leaves {codes} on average, to your {count, number}.',
  finishesSooner: '{code} was stronger: on average it finishes sooner.',
  onlyCodeLeft: 'Only {code} fitted the clues.',
  lastTurn: 'On the last turn only a code that fits can win, such as {code}.',
  repeatOf: 'It repeats guess {row}, so it could teach nothing.',
  couldNotWin: 'It could not win, as it does not fit guess {row} ({code}): {clue}',
  stillPossible: 'Possible before it: {codes}.',
  becameCertain: 'From here, only one password fitted the clues.',
  gaveUpWith:
    '{count, plural, one {You gave up with # code left.} other {You gave up with # codes left.}}',
};

export const solver = {
  solverName: 'Mastermind solver',
  solverIntro:
    'Think of {shape}, and score my guesses. Playing elsewhere? Type your own guess over mine.',
  solverSure: 'It must be {code}.',
  solverGuess:
    '{count, plural, one {# code left. I guess {code}.} other {# codes left. I guess {code}.}}',
  solverWon: '{count, plural, one {Cracked it in # guess!} other {Cracked it in # guesses!}}',
  solverLost: 'I am out of guesses after {count}. You win!',
  guessField: 'Guess',
  answer: 'Answer',
  saveRow: 'Save',
  cancel: 'Cancel',
  editRow: 'Edit row {row}',
  edit: 'Edit',
  removeRow: 'Remove',
  startOver: 'Start over',
  bringBack: 'Bring the rows back',
  chooseCounts: 'Choose both counts first.',
  impossible: 'That answer is impossible: {clue} No password could give it.',
  impossibleRow: 'No password could give row {row}.',
  conflict: 'Rows {rows} conflict: no password fits them together. Edit one of them.',
  inConflict: 'In conflict',
};

export const bugBuster = {
  name: 'Bug Buster',
  place: 'column {column}, row {row}',
  start: 'The bug is at {cell}. Where will it hop? Pick a marked cell.',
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
  watched: 'It hopped {directions}. Where next? Pick a marked cell.',
  missedHop: 'Missed! It hopped {direction} to {cell}. Pick again.',
  missedStay: 'Missed! It stayed at {cell}. Pick again.',
  movesLeft: '{count, plural, one {# move remaining.} other {# moves remaining.}}',
  won: 'Splat! You caught the bug and scored {score, number}.',
  lost: 'The bug wins! Click the happy bug to end the game.',

  movesLabel: 'Moves remaining',
  scoreLabel: 'Score',
  grid: 'Garden bed',
  bug: { alive: 'the bug', winning: 'the happy bug', killed: 'the squashed bug' },
  inReach: 'in reach',
  crumb: 'crumb',
  trail: 'trail {hops}',
  chance: '{percent}% chance',
  previousHop: 'Previous hop',
  nextHop: 'Next hop',
  hopShown: 'Hop {hop} of {hops}: {direction} to {cell}.',

  outsideGrid: 'That is outside the grid. Click inside it.',
  notAdjacent: 'That cell is not next to the bug. Pick a marked one; it cost you nothing.',
  mustMove: 'This bug never stays put. Pick a cell next to it.',
};

export const guide = {
  guide: 'Field guide',
  someRandom: "About {percent}% of any bug's hops are random.",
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
  itWas: 'It was the {species}.',
  randomHops:
    '{count, plural, one {It made # random hop, drawn dotted.} other {It made # random hops, drawn dotted.}}',
  neverStrayed: 'It never broke its habit.',
  replay: 'Watch again',
  showOdds: 'Show odds',
  picks: 'Your picks',
  pickChance: 'Pick {pick}: {percent}%.',
  evenCatch: 'Every cell was as likely, and luck was with you.',
  evenMiss: 'Every cell was as likely, and luck was against you.',
  goodCatch: 'Well read!',
  goodMiss: 'A good pick, but unlucky.',
  poorCatch: 'Lucky! The likeliest was {cell}, at {percent}%.',
  poorMiss: 'A long shot. The likeliest was {cell}, at {percent}%.',
};

export const safari = {
  safariName: 'Bug Buster safari',
  bugLabel: 'Bug',
  bugCount: '{bug} of {bugs}',
  worthLabel: 'Worth',
  watch: 'Watch −{cost}',
  nextBug: 'Next bug',
  arrived: 'Bug {bug} hopped {direction} to {cell}. Watch, or swat a cell: a miss costs {cost}.',
  hopped: 'It hopped {direction} to {cell}. Now worth {worth}.',
  swatMissed: 'Missed! It hopped {direction} to {cell}. Now worth {worth}.',
  caughtBug: 'Splat! You caught the {species}, for {points} points.',
  gotAway: 'The {species} got away.',
  safariOver: 'You caught {count} of {bugs}, and scored {score, number}.',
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
  brokeAt: 'fails hop {hop}',
  wouldHaveGone: 'The {species} would have gone {directions} at hop {hop}.',
  or: ' or ',
  noRepeats: 'No species comes twice until all have come.',
  yourBugs: 'Your bugs',
  points: '{count, plural, one {# point} other {# points}}',
  wellTimed: 'Well timed.',
  tooSoon: 'You swatted too soon: after hop {hop}, the best cell had only {percent}%.',
  tooLong: 'You waited too long: after hop {hop}, the bug was {percent}% sure to land on {cell}.',
  wrongCell: 'After hop {hop} you took a long shot: the likeliest cell was {cell}, at {percent}%.',
  unlucky: 'Your swat after hop {hop} was good, at {percent}%, but unlucky.',
};

export const reasons = {
  allPresent: '{pegs} {count, plural, one {is} other {are}} in.',
  allAbsent: '{pegs} {count, plural, one {is} other {are}} out.',
  mustBeAt: '{peg} is in place {place}.',
  notInPlaces: '{peg} is not in place {place}.',
  noneInPlace: '{pegs} are not in place {place}.',
  hereOrNowhere: '{pegs} cannot move from where row {row} has them.',
  places: '{count, plural, one {place {places}} other {places {places}}}',
  correct: '{count, plural, one {# correct {symbol}} other {# correct {symbols}}}',
  placed: '{count} in the right place',
  misplaced: '{count} in the wrong place',

  onlyPlace: 'It is in, and no other place is left for it.',
  onlySymbol: 'Nothing else is left for that place.',
  allFound: '{pegs} are in, and that fills all {count} places.',
  allNeeded: 'Only {pegs} are left, and there are {count} places to fill.',
  placesTaken: '{pegs} are in and can only go in {places}, which leaves no room there.',

  nothingRight: 'Row {row} has no correct {symbols}.',
  rightOnesKnown: '{pegs} {count, plural, one {is} other {are}} in, and row {row} has only {has}.',
  restAreRight:
    'Row {row} has {has}, and only {pegs} {count, plural, one {is} other {are}} left to supply {count, plural, one {it} other {them}}.',
  allRight: 'Everything in row {row} is correct, which leaves no room for other {symbols}.',
  othersKnown:
    'Row {row} has {has}, leaving room for just {outsiders} from outside it, and {pegs} {count, plural, one {is} other {are}} in.',
  othersNeeded:
    'Row {row} has {has}, so {outsiders} more must come from outside it, where only {pegs} {count, plural, one {is} other {are}} left.',
  nonePlaced: 'Row {row} has nothing in the right place.',
  placedOnesKnown: 'Row {row} has only {has}, and we know that is {pegs}.',
  restArePlaced: 'Row {row} has {has}, and only {pegs} can still be in place there.',
  wouldSpoilTwo:
    'Row {row} needs {placed} in place, out of just {candidates}: putting {peg} in {owner}’s place would spoil {placed, plural, one {both} other {two}}.',
  rowPlacesKnown:
    'Only row {row}’s {symbols} can fill {places}, which uses up its {has}, so none goes elsewhere.',
  otherPlacesKnown:
    'None of row {row}’s {symbols} can go in {places}, so its {has} must fill the other {correct, plural, one {place} other {places}}.',
  noneMisplaced:
    '{correct, plural, =0 {Row {row} has no correct {symbols}} one {Row {row}’s one correct {symbol} is in the right place} other {Row {row}’s # correct {symbols} are all in the right place}}',
  misplacedKnown:
    'In row {row} only {pegs} can be misplaced ({correct} correct, {placed} in place)',
  cannotBeMisplaced: '{clause}, and {targets} cannot be in place there either.',
  mustBePlaced:
    '{clause}, and {targets} {targetCount, plural, one {is} other {are}} in, so in place there.',
  mustBeMisplaced:
    'Row {row} ({correct} correct, {placed} in place) has {misplaced} misplaced, and only {pegs} can go anywhere else.',
  wouldMisplaceTwo:
    'Putting {peg} in {owner}’s place would misplace both, but row {row} ({correct} correct, {placed} in place) has only {misplaced} misplaced{knownCount, plural, =0 {} other {, counting {known}}}.',

  swap: 'Row {to} has {pegs} instead of row {from}’s {gone}, and {change}.',
  swapIn: 'Row {to} adds {pegs} to row {from}’s {symbols}, and has {change}.',
  swapOut: 'Row {to} has row {from}’s {symbols} without {gone}, and {change}.',
  move: 'Row {to} differs from row {from} only in {places}, and has {gain, plural, =0 {{loss, plural, =0 {as many} other {only # fewer}}} other {# more}} in the right place.',
  rowsAddUp:
    'Rows {row} and {other} total {has} with none in common, and that fills all {length} places.',
  rowsAddUpWith:
    'Rows {row} and {other} total {has} with none in common, and {pegs} {count, plural, one {fills} other {fill}} the rest.',
  rowsOverlap:
    '{outCount, plural, =0 {If {targetCount, plural, one {it} other {one of them}} were out, those rows would supply {oneMore} {symbols}{knownCount, plural, =0 {} other { besides {known}}}, too many for {length} places.} other {The {supplied} {symbols} from rows {row} and {other}{knownCount, plural, =0 {} other {, with {known},}} fill all {length} places, leaving no room for others.}}',
  rowsFallShort:
    '{outCount, plural, =0 {They can supply only {supplied}{knownCount, plural, =0 {} one {, since {known} counts in both} other {, since {known} count in both}}, so filling {length} places takes {pegs} too.} other {{clause}}}',
  rowsNeedAll: '{clause}',

  supposeIn: 'What if {peg} were in?',
  supposeOut: 'What if {peg} were out?',
  supposeAt: 'What if {peg} were in place {place}?',
  supposeNotAt: 'What if {peg} were not in place {place}?',
  noWayToFill: 'There would be no way to fill every place.',
};

export const steps = {
  asInRow:
    '{pegs} {count, plural, one {is} other {are}} where row {row} has {count, plural, one {it} other {them}}.',
  notAsInRow:
    '{pegs} {count, plural, one {is} other {are}} not where row {row} has {count, plural, one {it} other {them}}.',
  inButMoved:
    '{pegs} {count, plural, one {is} other {are}} in, but not where row {row} has {count, plural, one {it} other {them}}.',
  then: 'Then {fact}',
  so: 'So {fact}',
  soFar: 'So far: {facts}',
  supposing: 'Supposing: {facts}',
  rowsDiffer: 'Rows {from} and {to} differ only in {places}.',
  needsMatches:
    'There row {from} has {lost} in place, and row {to} scores {gain, plural, =0 {{loss, plural, =0 {the same} other {only # lower}}} other {# higher}}, so it needs at least {needed} in place there.',
  onlyTheseMatch: 'Row {to} needs {needed} in place in {places}, and only {gained} can be.',
  noMoreMatch:
    'Otherwise row {to} would need more than {needed} in place there, and {needed, plural, =0 {none} other {only {gained}}} can be.',
  rowsSwap:
    'Row {to} has {pegs} {goneCount, plural, =0 {as well as row {from}’s {symbols}} other {instead of row {from}’s {gone}}}.',
  needsGains:
    'It has {change}{lostCount, plural, =0 {} other {, despite dropping {lost}}}, so at least {needed} of its new ones must be correct.',
  onlyTheseGain:
    'At least {needed} of row {to}’s new {symbols} must be correct, and only {gained} can be.',
  noMoreGain:
    'Row {to} drops {targets}: if {targetCount, plural, one {it} other {any}} were correct, making up for it would take another new {symbol} besides {gained}.',
  rowsTotal: 'Rows {row} and {other} total {sum} correct.',
  supplyAtLeast:
    'Only {pegs} can be counted in both rows, so together they supply at least {sum} − {count} = {supplied, plural, one {# {symbol}} other {# different {symbols}}}.',
  mustSupply:
    '{count, plural, =0 {Nothing is left outside them, so they must supply all {length} different {symbols}.} other {Only {pegs} can come from outside them, so they must supply at least {length} − # = {supplied, plural, one {# {symbol}} other {# different {symbols}}}.}}',
  countsTwice:
    '{outCount, plural, one {It} other {Each}} is in both rows, so would count twice{knownCount, plural, =0 {} other {, like {known}}}, leaving only {sum} − {doubled} = {oneFewer} different, not {supplied}.',
  pencilIn: 'Pencil it in, and follow the rows.',
  tooLong: 'The rows prove it, but the reason is too long to show.',
  change:
    '{gain, plural, =0 {{loss, plural, =0 {just as many correct {symbols}} one {only # correct {symbol} fewer} other {only # correct {symbols} fewer}}} one {# more correct {symbol}} other {# more correct {symbols}}}',

  noPlaceLeft: 'No place is left for it.',
  staysOrGoes:
    '{clause}, so {targets} {targetCount, plural, one {is} other {are}} either in place there, or out.',
  copyElsewhere: '{clause}, and {peg}, which stands elsewhere, would be misplaced unless here too.',

  tooManyCorrect:
    'Row {row} would have {pegs} correct, but its answer says {correct, plural, =0 {that nothing is} one {that only one is} other {that only # are}}.',
  tooFewCorrect:
    'Row {row} needs {correct} correct, but {count, plural, =0 {nothing} other {only {pegs}}} would be left in it.',
  tooManyPlaced:
    'Row {row} would have {pegs} in the right place, but its answer says {placed, plural, =0 {that nothing is} one {that only one is} other {that only # are}}.',
  tooFewPlaced:
    'Row {row} needs {placed} in the right place, but {count, plural, =0 {none of its {symbols}} other {only {pegs}}} could be.',
  tooManyMisplaced:
    '{pegs} would be misplaced in row {row}, but with {correct} correct and {placed} in place it has {misplaced, plural, =0 {none misplaced} other {only # misplaced}}.',
  tooFewMisplaced:
    'Row {row} ({correct} correct, {placed} in place) needs {misplaced} misplaced, but {count, plural, =0 {none of its {symbols}} other {only {pegs}}} would have another place free.',
  tooManyOthers:
    'Row {row} has {correct} correct, leaving room for {outsiders, plural, =0 {nothing} other {just #}} from outside it, but {pegs} would be in.',
  tooFewOthers:
    'Row {row} has {correct} correct, so {outsiders} more must come from outside it, but {count, plural, =0 {nothing} other {only {pegs}}} would be left there.',
  tooManyIn: '{pegs} would all be in, but there are only {length} places.',
  tooFewLeft:
    '{count, plural, =0 {Nothing} other {Only {pegs}}} would be left, for {length} places.',
  emptyPlace: 'Nothing would be left for place {place}.',
  noPlace: '{pegs} would be in, with no place left for it.',
};

export const puzzle = {
  puzzleName: 'Lock puzzle',
  puzzleInstructions: 'One code fits every row: {shape}.',
  puzzlePrompt: 'Find the code that opens the lock.',
  puzzleSubmit: 'Open',
  breaksClue: 'That does not fit row {row}. If it were the code, that row would say: {clue}',
  puzzleSolved: 'Click! The lock opens.',
  puzzleAnswer: 'The code was {code}.',
  severalCodes: 'More than one code fits these clues, such as {codes}.',
  levelUnreachable: 'These rules make no puzzle of level {level}.',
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
  hintsFigure: '{count, plural, one {hint} other {hints}} used',
};

export const gardenHelp = {
  helpPick: 'Pick the cell where you think the bug will land. Then it hops, at random.',
  helpHabit: 'The bug has a secret habit. Read its trail, and pick the cell where it will land.',
  helpChances:
    '{count, plural, one {You have # chance.} other {You have # chances, and each miss lowers your score.}}',
  helpSafari:
    '{count, plural, one {# bug comes, worth {points} points. It is secretly a species from the guide.} other {# bugs come, each worth {points} points and secretly a species from the guide.}}',
  helpCosts:
    'Tap where it will land. A miss takes {missCost} off, watching takes {watchCost}, and at 0 it escapes.',
  helpToWin: 'Catch {count} to win.',
  helpStays: 'All {count} marked cells are equally likely, even the one that the bug is on.',
  helpMoves: 'All {count} marked cells around the bug are equally likely.',
  helpExample: 'Example: the {species}.',
  helpRing: 'So aim for the ring.',
  helpDetails: 'Details',
  helpBack: 'Back',
};

export const safariResult = {
  safariLost: 'The bugs win.',
  caughtFigure: 'caught',
  parFigure: 'playing the odds',
  parOfBug: 'Playing the odds earns about {points} on this bug.',
};

export const lock = {
  tooLarge:
    'These rules are too large for a puzzle. With {count} {symbols}, it can have at most {length} places.',
};

export const safariCoach = {
  trySpecies: 'Try a species on the board',
  wouldGo: 'The {species} would go {directions} next.',
  mayGoAnywhere: 'From here, the {species} could go anywhere.',
  ifRandom: 'Hop {hop} would have to be random.',
  oneWasRandom: 'A hop must have been random.',
};
