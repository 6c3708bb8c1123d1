import type { CompleteBugBusterMessages } from '../../bug-buster/messages';
import { plural } from '../../shared/messages';
import { common } from './common';
import { guide } from './guide';

export const bugBusterEs: CompleteBugBusterMessages = {
  ...common,
  ...guide,
  name: 'Bug Buster',
  place: ({ x, y }) => `columna ${x}, fila ${y}`,
  start: (place) => `El bicho está en ${place}. ¿Adónde saltará? Elige una casilla marcada.`,
  directions: [
    'arriba-izquierda',
    'arriba',
    'arriba-derecha',
    'izquierda',
    'en el sitio',
    'derecha',
    'abajo-izquierda',
    'abajo',
    'abajo-derecha',
  ],
  watched: (directions) => `Saltos: ${directions.join(', ')}. ¿Y ahora? Elige una casilla marcada.`,
  missed: (place, direction) =>
    `¡Fallaste! ${direction ? `Saltó (${direction}) a` : 'Sigue en'} ${place}. Elige otra vez.`,
  movesLeft: (count) => `${plural('es', count, 'jugada restante', 'jugadas restantes')}.`,
  won: (score) => `¡Plaf! Has cazado al bicho y logras ${score} puntos.`,
  lost: '¡Gana el bicho! Pulsa el bicho feliz para terminar.',

  movesLabel: 'Jugadas restantes',
  scoreLabel: 'Puntos',
  grid: 'Huerto',
  bug: { alive: 'el bicho', winning: 'el bicho feliz', killed: 'el bicho aplastado' },
  inReach: 'a su alcance',
  crumb: 'miga',
  trail: (numbers) => `rastro ${numbers.join(' y ')}`,
  chance: (percent) => `${percent}% de probabilidad`,

  outsideGrid: 'Eso está fuera de la cuadrícula. Pulsa dentro.',
  notAdjacent: 'Esa casilla no está junto al bicho. Elige una marcada; no has perdido nada.',
  mustMove: 'Este bicho nunca se queda quieto. Elige una casilla a su lado.',
};
