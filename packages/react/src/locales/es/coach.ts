import type { CoachMessages } from '../../mastermind/coach/messages';
import type { SolverMessages } from '../../mastermind/solver/messages';
import { number, plural } from '../../shared/messages';

const codes = (count: number): string => plural('es', count, 'clave', 'claves');
const codesLeft = (count: number): string =>
  plural('es', count, 'clave posible', 'claves posibles');

export const coach: CoachMessages = {
  codesLeft,
  thinking: 'Pensando…',
  hint: 'Ayuda',
  hintGuess: 'Sugerir',
  fillIn: 'Escribirlo',
  fact(fact, symbol) {
    if ('place' in fact)
      return `${symbol} ${fact.kind === 'at' ? 'tiene que' : 'no puede'} ir en la posición ${fact.place}.`;
    return `${symbol} ${fact.kind === 'present' ? 'tiene que' : 'no puede'} estar en la clave.`;
  },
  suggestion(guess, { remaining, couldWin, worst, answers }) {
    if (remaining === 1)
      return `Prueba ${guess}. Es la única clave que encaja con todas las pistas.`;
    const outlook =
      worst === 1
        ? 'con cualquier respuesta sabrás la clave'
        : `sus ${answers} respuestas posibles dejan como mucho ${codes(worst)}`;
    return `Prueba ${guess}. ${couldWin ? 'Puede ganar, y' : 'No puede ganar, pero'} ${outlook}.`;
  },
  tooManyCodes: (count, limit) =>
    `Sin ayudas en esta partida: sus reglas dan ${codes(count)} y solo puedo seguir ${number('es', limit)}.`,
  coachUnavailable: 'La ayuda no está disponible ahora.',

  review: 'Repasa tu partida',
  reviewSummary: (skill, luck, hints) =>
    `Destreza ${skill} · Suerte ${luck} · ${plural('es', hints, 'ayuda', 'ayudas')}`,
  reviewMethod:
    'La destreza valora el intento, y 100 iguala a la máquina. La suerte valora la respuesta, y 50 es lo normal. Las barras son las claves posibles.',
  narrowed: (before, after) => `${number('es', before)} → ${codes(after)}`,
  skill: 'Destreza',
  luck: 'Suerte',
  verdict(skill, won) {
    if (won) return '¡Descubierta!';
    if (skill >= 95) return 'Un intento excelente.';
    if (skill >= 75) return 'Un buen intento.';
    return skill > 0 ? 'Aquí se podía averiguar más.' : 'Este no te acercó a la clave.';
  },
  stronger: (guess, its, yours) =>
    `${guess} era mejor${its >= 1 && yours - its >= 0.1 ? `: deja ${codes(its)} de media, frente a ${number('es', yours)}` : ''}.`,
  couldNotWin: (turn, guess, clue) =>
    `Podía dar pistas, pero no ganar, porque no encaja con el intento ${turn} (${guess}): ${clue}`,
  gaveUpWith: (count) => `Te rendiste con ${codesLeft(count)}.`,
  becameCertain: 'Desde aquí, solo una clave encajaba con las pistas.',
};

export const solver: SolverMessages = {
  solverName: 'Solucionador de Mastermind',
  solverInstructions: (length, min, max, repeats) =>
    `Piensa ${length} cifras ${repeats ? '' : 'distintas '}del ${min} al ${max} y puntúa mis intentos. ¿Juegas en otro sitio? Escribe tu intento sobre el mío.`,
  solverGuess: (guess, remaining) =>
    remaining === 1 ? `Tiene que ser ${guess}.` : `Pruebo ${guess}. Hay ${codesLeft(remaining)}.`,
  solverWon: (turns) => `¡Descubierta en ${plural('es', turns, 'intento', 'intentos')}!`,
  guessField: 'Intento',
  answer: 'Responder',
  saveRow: 'Guardar',
  cancel: 'Cancelar',
  editRow: (turn) => `Editar la fila ${turn}`,
  edit: 'Editar',
  removeRow: 'Quitar',
  startOver: 'Empezar de nuevo',
  chooseCounts: 'Elige antes las dos cantidades.',
  impossible: (clue) => `Esa respuesta es imposible: ${clue} Ninguna clave la daría.`,
  conflict: (turns) =>
    `Las filas ${new Intl.ListFormat('es').format(turns.map(String))} se contradicen: ninguna clave encaja con todas. Edita una.`,
  impossibleRow: (turn) => `Ninguna clave daría la fila ${turn}.`,
  inConflict: 'Se contradice',
};
