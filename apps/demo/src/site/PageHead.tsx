import Head from 'next/head';
import type { ReactElement } from 'react';
import { useTranslate } from './language';

/** Only search engines and link previews read the description, and they get the English page. */
type About = [title: string, spanishTitle: string, description: string];

const NOT_FOUND: About = ['Page not found', 'Página no encontrada', 'There is nothing here.'];

const PAGES: Record<string, About> = {
  '/': [
    'Mastermind and Bug Buster',
    'Mastermind y Bug Buster',
    'Crack a password and outguess a bug. Two small games, with no account and no tracking.',
  ],
  '/mastermind/': [
    'Mastermind',
    'Mastermind',
    'Crack a password of five digits in ten guesses, or set rules of your own.',
  ],
  '/bug-buster/': [
    'Bug Buster',
    'Bug Buster',
    'Predict where the bug hops, and swat it before your chances run out.',
  ],
  '/daily/': [
    'Daily puzzles',
    'Retos diarios',
    'One password to crack and five bugs to catch, the same for everyone and new every day.',
  ],
  '/puzzles/': [
    'Lock puzzles',
    'Candados',
    'Crack the code from a few clues. Learn by playing, print a sheet, or get a riddle solved step by step.',
  ],
  '/safari/': [
    'Bug Buster safari',
    'Safari de Bug Buster',
    'Five bugs, each with a secret habit. Watch another hop or swat: the skill is in knowing when you know.',
  ],
  '/garden/': [
    'The garden',
    'El huerto',
    'Ten levels of Bug Buster. Learn the habits of six bugs, and catch each at the first try.',
  ],
  '/solver/': [
    'Mastermind solver',
    'Solucionador de Mastermind',
    'Think of a code and let the computer crack it, or get the best next guess for any game.',
  ],
  '/challenge/': [
    'Challenge a friend',
    'Reta a alguien',
    'Set a password or hide a bug, and send it as a link.',
  ],
  '/stats/': [
    'Statistics',
    'Estadísticas',
    'Your games, streaks and guesses needed, beside the solver’s.',
  ],
  '/playground/': [
    'Playground',
    'Taller',
    'Change the rules and theme of a live game, and copy the React code that embeds it.',
  ],
};

export function PageHead({ path }: { path: string }): ReactElement {
  const [english, spanish, description] = PAGES[path] ?? NOT_FOUND;
  const title = `${useTranslate()(english, spanish)} · games`;
  return (
    <Head>
      <title>{title}</title>
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="description" content={description} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
    </Head>
  );
}
