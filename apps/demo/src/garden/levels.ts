import { presets, type Rules, type Species, type View } from '@games/core/bug-buster';

export type Level = {
  name: [english: string, spanish: string];
  tip: [english: string, spanish: string];
  rules: Rules;
};

const ARRIVALS: Species[] = ['bouncer', 'circler', 'edger', 'muncher', 'pacer', 'zigzagger'];

const rules = (species: number, randomness: number, changes: Partial<Rules> = {}): Rules => ({
  ...presets.habits,
  species: ARRIVALS.slice(0, species),
  randomness,
  ...changes,
});

export const RELEASED_FIRST_LEVEL: Rules = rules(1, 0, { start: { x: 3, y: 4 }, watch: 3 });

/** Each level brings one new species or twist. Stars are stored by position, so add new levels at the end. */
export const levels: readonly Level[] = [
  {
    name: ['First hops', 'Primeros saltos'],
    tip: ['Watch it hop. Swat where it lands next.', 'Mira cómo salta. Golpea donde vaya a caer.'],
    // Two hops from the middle never meet a wall, and nor does the next, so the trail is one straight line.
    rules: rules(1, 0, { width: 7, height: 7, start: { x: 4, y: 4 }, watch: 2 }),
  },
  {
    name: ['Round and round', 'Dando vueltas'],
    tip: ['Two kinds live here now. Which is this?', 'Ya hay dos especies. ¿Cuál es esta?'],
    rules: rules(2, 0),
  },
  {
    name: ['A whim', 'Un capricho'],
    tip: ['Now and then a hop is random.', 'A veces un salto es al azar.'],
    rules: rules(2, 0.05),
  },
  {
    name: ['The long way round', 'Por la orilla'],
    tip: ['The Edger loves a wall.', 'Al Orillero le encantan los bordes.'],
    rules: rules(3, 0.08),
  },
  {
    name: ['Picnic', 'Merienda'],
    tip: ['Someone dropped a crumb.', 'A alguien se le cayó una miga.'],
    rules: rules(4, 0.11),
  },
  {
    name: ['To and fro', 'Ida y vuelta'],
    tip: ['The Pacer cannot make up its mind.', 'El Indeciso no se decide.'],
    rules: rules(5, 0.14),
  },
  {
    name: ['Left, right', 'Izquierda, derecha'],
    tip: ['The Zigzagger never goes straight.', 'El Zigzagueador nunca va recto.'],
    rules: rules(6, 0.17),
  },
  {
    name: ['A glimpse', 'Un vistazo'],
    tip: ['You see only three hops.', 'Solo ves tres saltos.'],
    rules: rules(6, 0.17, { watch: 3 }),
  },
  {
    name: ['Two swats', 'Dos golpes'],
    tip: ['You have only two chances.', 'Solo tienes dos oportunidades.'],
    rules: rules(6, 0.17, { watch: 3, maxTurns: 2 }),
  },
  {
    name: ['A windy day', 'Día de viento'],
    tip: ['One hop in four is random.', 'Uno de cada cuatro saltos es al azar.'],
    rules: rules(6, 0.25, { watch: 3, maxTurns: 2 }),
  },
];

export const MOST_STARS = 3;

/** Three for a catch at the first try, and one fewer for each miss. */
export function starsFor({ status, history }: View): number {
  return status === 'won' ? MOST_STARS + 1 - history.length : 0;
}
