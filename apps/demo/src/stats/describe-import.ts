import type { Translate } from '../languages/language';
import type { Outcome } from '../progress/backup';
import type { Conflict } from '../progress/report';
import { gameName } from './names';

const MOST_NAMES = 6;

export function describeImport(outcome: Outcome, t: Translate): string {
  const { added, known, repaired, oldLocks, unfinished, beside, advanced } = outcome;
  const { levels, settings, conflicts, skipped } = outcome;
  function listed(source: Conflict['kept']): string {
    const names = conflicts
      .filter(({ kept }) => kept === source)
      .map(({ key, played }) => gameName(key, played, t));
    const games = names.slice(0, MOST_NAMES).join(', ');
    const more = names.length - MOST_NAMES;
    return more > 0 ? t('import.andMore', { games, more }) : games;
  }
  const [fromFile, fromHere] = [listed('file'), listed('here')];
  return [
    t('import.added', { added, known }),
    repaired && t('import.repaired', { repaired }),
    oldLocks && t('import.oldLocks', { oldLocks }),
    unfinished && t('import.unfinished', { unfinished }),
    beside && t('import.beside', { beside }),
    advanced && t('import.advanced', { advanced }),
    levels && t('import.levels', { levels }),
    settings && t('import.settings', { settings }),
    fromFile && t('import.keptFromFile', { games: fromFile }),
    fromHere && t('import.keptFromHere', { games: fromHere }),
    conflicts.length && t('import.whichIsKept'),
    skipped && t('import.skipped', { skipped }),
  ]
    .filter(Boolean)
    .join(' ');
}
