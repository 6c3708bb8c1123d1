import { readProgress, type FinishedGame, type Progress } from '@games/core/progress';
import type { Translate } from '../languages/language';
import type { Conflict, Report } from '../progress/backup';
import { familyOf } from '../progress/keys';
import { parseResult } from '../progress/order';
import { familyName, rulesName } from './names';

const MOST_NAMES = 6;

/** A game and its result have one name. */
function nameOf(key: string, played: FinishedGame | Progress, t: Translate): string {
  if (played.game === 'mastermind-solver') return t('doors.solver.name');
  const game = familyName(familyOf(played.game), t);
  const numberAfter = (start: string): string | undefined =>
    new RegExp(`:(?:${start})(\\d[\\d.-]*)$`).exec(key)?.[1]?.replace('-', '.');
  const day = numberAfter('day-|daily-[a-z-]+');
  const puzzle = numberAfter('puzzle:|ladder-');
  const level = numberAfter('garden:');
  if (day) return `${game} #${day}`;
  if (puzzle) return t('stats.lockNumber', { puzzle });
  if (level) return t('import.gardenLevel', { level });
  if (key.startsWith('games:challenge:')) return `${game} (${t('challenge.challenge')})`;
  if (key.includes(':friend')) return `${game} (${t('doors.friend.name')})`;
  if (key.includes(':trickster')) return `${game} (${t('play.theTrickster')})`;
  if ('seed' in played && played.seed) return t('import.seeded', { game, seed: played.seed });
  if (played.game === 'safari') return t('doors.safari.name');
  return played.game === 'mastermind-puzzle' ? game : `${game} (${rulesName(played, t)})`;
}

/** Where each game was kept from, by its name. A result outranks its board, since it is what counts. */
function sourcesOf(conflicts: readonly Conflict[], t: Translate): [string, Conflict['kept']][] {
  const named = conflicts.flatMap(({ key, text, kept }) => {
    const result = parseResult(text);
    const played = result.ok ? result : readProgress(text);
    return played.ok ? { name: nameOf(key, played.value, t), kept, isResult: result.ok } : [];
  });
  const decided = new Set(named.filter(({ isResult }) => isResult).map(({ name }) => name));
  return named
    .filter(({ name, isResult }) => isResult || !decided.has(name))
    .map(({ name, kept }) => [name, kept]);
}

export function describeImport(report: Report, t: Translate): string {
  const { added, known, repaired, records, skipped } = report;
  const sources = sourcesOf(report.conflicts, t);
  function listed(source: Conflict['kept']): string {
    const names = sources.filter(([, kept]) => kept === source).map(([name]) => name);
    const games = names.slice(0, MOST_NAMES).join(', ');
    const more = names.length - MOST_NAMES;
    return more > 0 ? t('import.andMore', { games, more }) : games;
  }
  const [fromFile, fromHere] = [listed('file'), listed('here')];
  return [
    t('import.added', { added, known }),
    repaired && t('import.repaired', { repaired }),
    records && t('import.records', { records }),
    fromFile && t('import.keptFromFile', { games: fromFile }),
    fromHere && t('import.keptFromHere', { games: fromHere }),
    sources.length && t('import.whichIsKept'),
    skipped && t('import.skipped', { skipped }),
  ]
    .filter(Boolean)
    .join(' ');
}
