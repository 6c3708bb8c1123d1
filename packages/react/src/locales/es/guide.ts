import type { GuideMessages } from '../../bug-buster/habits/messages';
import { plural } from '../../shared/messages';

export const guide: GuideMessages = {
  guide: 'Guía de campo',
  guideNote: (percent) =>
    percent
      ? `Cerca del ${percent} % de los saltos son al azar.`
      : 'Estos bichos siempre siguen su costumbre.',
  species: {
    bouncer: { name: 'Rebotador', habit: 'Va en línea recta y rebota en los bordes.' },
    circler: { name: 'Girador', habit: 'Gira a su derecha en cada salto, y así da vueltas.' },
    zigzagger: {
      name: 'Zigzagueador',
      habit: 'Gira a un lado y luego al otro, si el borde se lo permite.',
    },
    edger: { name: 'Orillero', habit: 'Busca el borde más cercano y lo sigue en sentido horario.' },
    muncher: { name: 'Glotón', habit: 'Va hacia la miga, en diagonal hasta tenerla enfrente.' },
    pacer: { name: 'Indeciso', habit: 'Siempre vuelve adonde acaba de estar.' },
  },
  itWas: (name) => `Era el ${name}.`,
  strayed: (hops) =>
    hops
      ? `Dio ${plural('es', hops, 'salto', 'saltos')} al azar, en línea de puntos.`
      : 'Nunca dejó su costumbre.',
  replay: 'Ver de nuevo',
  showOdds: 'Ver probabilidades',
  picks: 'Tus jugadas',
  pickChance: (turn, percent) => `Jugada ${turn}: ${percent} %.`,
  evenPick: (caught) =>
    `Todas las casillas eran igual de probables, y ${caught ? 'tuviste' : 'no tuviste'} suerte.`,
  goodPick: (caught) => (caught ? '¡Bien visto!' : 'Buena jugada, pero sin suerte.'),
  poorPick: (caught, place, percent) =>
    `${caught ? '¡Qué suerte!' : 'Era difícil.'} La más probable era ${place}, con un ${percent} %.`,
};
