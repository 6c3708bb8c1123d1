// Every table, under the name that its section has in a catalogue.
import { reasonsTable } from './reasons/sentences';
import { bugBusterTable } from './sections/bug-buster';
import { coachTable } from './sections/coach';
import { codesLeftTable } from './sections/codes-left';
import { commonTable } from './sections/common';
import { gardenTable } from './sections/garden';
import { gardenHelpTable } from './sections/garden-help';
import { guideTable } from './sections/guide';
import { helpTable } from './sections/help';
import { doneTable, layoutTable } from './sections/layout';
import { loadingTable } from './sections/loading';
import { gridTable, notesTable } from './sections/notes';
import { playTable } from './sections/play';
import { lockTable, puzzleTable } from './sections/puzzle';
import { reviewTable } from './sections/review';
import { rowTable } from './sections/row';
import { safariTable } from './sections/safari';
import { safariCoachTable } from './sections/safari-coach';
import { safariResultTable } from './sections/safari-result';
import { savesTable } from './sections/saves';
import { secretTable } from './sections/secret';
import { solverTable } from './sections/solver';
import { coachErrorsTable, rowErrorsTable } from './sections/solver-errors';
import { trayTable } from './sections/tray';
import { troubleTable } from './sections/trouble';
import { verdictsTable } from './sections/verdicts';

const shared = {
  common: commonTable,
  loading: loadingTable,
  tray: trayTable,
  trouble: troubleTable,
  saves: savesTable,
};

// Spreading could have side effects, for all that a bundler knows, so these are marked pure.
export const mastermindTables = /* @__PURE__ */ (() => ({
  ...shared,
  mastermind: playTable,
  row: rowTable,
  table: { ...doneTable, ...layoutTable },
  help: helpTable,
  review: reviewTable,
  grid: gridTable,
  notes: notesTable,
  secret: secretTable,
  coach: {
    ...coachTable,
    ...verdictsTable,
    ...codesLeftTable,
    ...coachErrorsTable,
    ...reasonsTable,
  },
  solver: { ...solverTable, ...rowErrorsTable },
  puzzle: puzzleTable,
  lock: lockTable,
}))();

export const gardenTables = /* @__PURE__ */ (() => ({
  ...shared,
  bugBuster: bugBusterTable,
  guide: guideTable,
  safari: safariTable,
  garden: gardenTable,
  gardenHelp: gardenHelpTable,
  safariResult: safariResultTable,
  safariCoach: safariCoachTable,
}))();
