import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** For the pieces that every game’s tray has. */
export const trayTable = {
  more: 'More',
  close: 'Close',
  help: 'How to play',
  helpOffer: 'New here? See how to play',
} as const;

export type TrayMessages = TextsOf<typeof trayTable>;

export const traySection: Section<TrayMessages> = { english: compileEnglish(trayTable) };
