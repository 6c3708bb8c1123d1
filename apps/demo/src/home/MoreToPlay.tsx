import type { ReactElement } from 'react';
import { href } from '../site/address';
import { useTranslate } from '../site/language';

export function MoreToPlay(): ReactElement {
  const t = useTranslate();
  const cards: Record<string, [title: string, blurb: string]> = {
    '/daily/': t(
      ['Daily puzzles', 'The same two for everyone. Keep a streak.'],
      ['Retos diarios', 'Los mismos para todos. Mantén tu racha.'],
    ),
    '/puzzles/': t(
      ['Lock puzzles', 'A few clues, and one code that fits.'],
      ['Candados', 'Unas pocas pistas y una sola clave.'],
    ),
    '/safari/': t(
      ['Safari', 'Five bugs. Watch, or swat?'],
      ['Safari', 'Cinco bichos. ¿Miras o golpeas?'],
    ),
    '/garden/': t(
      ['The garden', 'Ten levels of bugs with habits.'],
      ['El huerto', 'Diez niveles de bichos con costumbres.'],
    ),
    '/mastermind/?opponent=trickster': t(
      ['The trickster', 'It never lies, and never helps.'],
      ['El tramposo', 'Nunca miente y nunca ayuda.'],
    ),
    '/solver/': t(
      ['The solver', 'You set the code, and it guesses.'],
      ['El solucionador', 'Tú piensas la clave y él la adivina.'],
    ),
    '/challenge/': t(
      ['Challenge a friend', 'Send a password as a link.'],
      ['Reta a alguien', 'Envía una clave en un enlace.'],
    ),
    '/mastermind/?opponent=friend': t(
      ['Two players', 'One sets the code, and the other cracks it.'],
      ['Dos jugadores', 'Uno pone la clave y el otro la descubre.'],
    ),
    '/mastermind/?alphabet=ABCDEFGHIJKLMNOPQRSTUVWXYZ&length=4&maxTurns=15': t(
      ['Word lock', 'Four letters, from A to Z.'],
      ['Candado de letras', 'Cuatro letras, de la A a la Z.'],
    ),
    '/stats/': t(
      ['Statistics', 'How you compare with the solver.'],
      ['Estadísticas', 'Compárate con la máquina.'],
    ),
  };
  return (
    <nav className="columns cards spaced" aria-label={t('More to play', 'Más para jugar')}>
      {Object.entries(cards).map(([path, [title, blurb]]) => (
        <a key={path} className="panel" href={href(path)}>
          <h2>{title}</h2>
          <p className="muted">{blurb}</p>
        </a>
      ))}
    </nav>
  );
}
