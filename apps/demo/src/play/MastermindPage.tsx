import { Mastermind, type MastermindActions, type MastermindRules } from '@games/react';
import type { ReactElement } from 'react';
import { recordMastermind } from '../progress/results';
import { mastermindKind } from '../rules/kinds';
import { href, setQuery, useQuery } from '../site/address';
import { useTranslate } from '../site/language';
import { Segments } from '../site/Segments';
import { backToBoard, PlayPage, type Setup } from './PlayPage';
import { TwoPlayers } from './TwoPlayers';
import { useMastermindOptions } from './use-mastermind-options';
import { useRestartIfOver } from './use-restart-if-over';

type Opponent = 'computer' | 'trickster' | 'friend';

export function MastermindPage(): ReactElement {
  const t = useTranslate();
  const { actionsRef, restartIfOver } = useRestartIfOver<MastermindActions>();
  const options = { ...useMastermindOptions(), actionsRef, coach: true, allowUndo: true };
  const { opponent: asked, ...query } = Object.fromEntries(useQuery());
  const opponent = asked === 'trickster' || asked === 'friend' ? asked : 'computer';
  const names: Record<Opponent, string> = {
    computer: t('The computer', 'La máquina'),
    trickster: t('The trickster', 'El tramposo'),
    friend: t('Two players', 'Dos jugadores'),
  };

  function renderGame({ rules, seed, storageKey }: Setup<MastermindRules>): ReactElement {
    if (opponent === 'friend') return <TwoPlayers rules={rules} storageKey={storageKey} />;
    if (opponent === 'trickster')
      return <Mastermind {...options} rules={rules} storageKey={storageKey} trickster />;
    return (
      <Mastermind
        {...options}
        rules={rules}
        seed={seed}
        storageKey={storageKey}
        onFinish={recordMastermind}
      />
    );
  }

  return (
    <PlayPage
      title={opponent === 'computer' ? 'Mastermind' : names[opponent]}
      kind={mastermindKind}
      renderGame={renderGame}
      opponent={opponent === 'computer' ? undefined : opponent}
      onSameRules={restartIfOver}
      steps={t(
        [
          'Type a guess, or tap the keys, and press Guess. Tap a hole to fill it next, drag pegs to swap them, or tap a past row to copy it.',
          'Correct digits tells how many of your digits are anywhere in the password. Correct locations tells how many of those are in the right place.',
          'If the password is 8 9 7 3 4, then 3 4 7 8 5 has four correct digits and one correct location, the 7.',
          'With coloured pegs, a black disc is a peg in the right place, and a white diamond a right peg in the wrong place.',
          'Mark notes the digits that you have ruled out or are sure of, and Notes does so place by place. Hold keeps a peg for the next row.',
        ],
        [
          'Escribe un intento, o toca las teclas, y pulsa Probar. Toca un hueco para llenarlo, arrastra fichas para cambiarlas o toca una fila anterior para copiarla.',
          '«En la clave» dice cuántas de tus cifras están en la clave. «En su sitio» dice cuántas de ellas están bien colocadas.',
          'Si la clave es 8 9 7 3 4, el intento 3 4 7 8 5 tiene cuatro cifras correctas y una en su sitio, el 7.',
          'Con fichas de colores, un punto negro es una ficha en su sitio, y un rombo blanco, una ficha correcta en otro sitio.',
          'Marcar señala las cifras descartadas o seguras, y Notas lo hace por posición. Fijar conserva una ficha en la fila siguiente.',
        ],
      )}
    >
      <Segments
        label={t('Opponent', 'Rival')}
        options={names}
        value={opponent}
        onChange={(next) => {
          setQuery(next === 'computer' ? query : { ...query, opponent: next });
          backToBoard();
        }}
      />
      <p className="muted">
        {t(
          'The trickster picks no password, and always gives the least helpful answer that could be true.',
          'El tramposo no elige clave, y siempre da la respuesta menos útil que pueda ser cierta.',
        )}
      </p>
      <a href={href('/solver/')}>
        {t('Or let the computer guess', 'O deja que adivine la máquina')}
      </a>
    </PlayPage>
  );
}
