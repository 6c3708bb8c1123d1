import { furthest, readProgress } from '@games/core/progress';

export function accept(offered: string, stored?: string): string {
  const progress = readProgress(offered);
  if (!progress.ok) throw new Error(progress.error.code);
  const { game, view, help } = progress.value;
  console.log(game, view.status, help.hints);
  return stored === undefined ? offered : furthest(stored, offered);
}
