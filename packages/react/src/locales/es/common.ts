import type { CommonMessages } from '../../shared/messages';

export const common: Omit<CommonMessages, 'name'> = {
  lang: 'es',
  pending: 'Comprobando…',
  failed: 'La jugada no ha llegado. Inténtalo de nuevo.',
  refused: ({ message }) =>
    typeof message === 'string' ? message : 'Esa jugada no se ha aceptado.',
  gameOver: 'Esta partida ha terminado.',
  unreadableSave: 'No se ha podido leer tu partida guardada, así que esta es nueva.',
  notSaved: 'El progreso no se guarda: el almacenamiento está lleno o bloqueado.',
  playAgain: 'Jugar otra vez',
  goodbye: 'Gracias por jugar.',
  waiting: 'Esperando la partida…',
  giveUp: 'Rendirse',
  askGiveUp: '¿Te rindes? Cuenta como derrota.',
  confirmGiveUp: 'Sí, me rindo',
  keepPlaying: 'Seguir jugando',
  gaveUp: 'Te has rendido.',
  damagedSave: 'Esa partida guardada está dañada o no es de este juego.',
  newerSave: 'Esa partida guardada es de una versión más reciente.',
};
