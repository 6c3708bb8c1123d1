// The keys of the first release, which people have written whole translations of. These lists
// never grow: every later key is optional, with English behind it.

type CommonKey =
  | 'lang'
  | 'name'
  | 'pending'
  | 'failed'
  | 'refused'
  | 'gameOver'
  | 'unreadableSave'
  | 'notSaved'
  | 'playAgain'
  | 'goodbye';

// prettier-ignore
export type ReleasedMastermindKey = CommonKey
  | 'instructions' | 'guessesLeft' | 'correctDigits' | 'correctLocations' | 'won' | 'lost'
  | 'askAgain' | 'yes' | 'no' | 'board' | 'row' | 'digitsColumn' | 'locationsColumn' | 'cluesColumn'
  | 'countsLegend' | 'exactLegend' | 'misplacedLegend' | 'entry' | 'submit' | 'erase' | 'keypad'
  | 'mark' | 'markHelp' | 'key' | 'empty' | 'tooFew' | 'tooMany' | 'tooLong' | 'notADigit'
  | 'outOfRange' | 'repeated' | 'hardMode' | 'codesLeft' | 'thinking' | 'hint' | 'hintGuess'
  | 'fillIn' | 'fact' | 'suggestion' | 'tooManyCodes' | 'coachUnavailable' | 'review'
  | 'reviewSummary' | 'reviewMethod' | 'narrowed' | 'skill' | 'luck' | 'verdict' | 'stronger'
  | 'couldNotWin' | 'becameCertain' | 'solverName' | 'solverInstructions' | 'solverGuess'
  | 'solverWon' | 'guessField' | 'answer' | 'saveRow' | 'cancel' | 'editRow' | 'edit' | 'removeRow'
  | 'startOver' | 'chooseCounts' | 'impossible' | 'conflict' | 'inConflict';

// prettier-ignore
export type ReleasedBugBusterKey = CommonKey
  | 'place' | 'start' | 'directions' | 'watched' | 'missed' | 'movesLeft' | 'won' | 'lost'
  | 'movesLabel' | 'scoreLabel' | 'grid' | 'bug' | 'inReach' | 'crumb' | 'trail' | 'chance'
  | 'outsideGrid' | 'notAdjacent' | 'mustMove' | 'guide' | 'guideNote' | 'species' | 'itWas'
  | 'strayed' | 'replay' | 'showOdds' | 'picks' | 'pickChance' | 'evenPick' | 'goodPick' | 'poorPick';
