import type { CompleteMastermindMessages } from '../../mastermind/messages';
import { plural } from '../../shared/messages';
import { coach, solver } from './coach';
import { common } from './common';

export const mastermindEs: CompleteMastermindMessages = {
  ...common,
  ...coach,
  ...solver,
  name: 'Mastermind',
  instructions: ({ length, min, max, repeats, hardMode }, trickster) =>
    `Mi clave ${trickster ? 'cambiante ' : ''}tiene ${length} cifras del ${min} al ${max}, ${
      repeats === 'anywhere' ? 'que pueden repetirse' : 'todas distintas'
    }. ${hardMode ? 'Respeta todas las pistas.' : 'Descúbrela y gana mi tesoro.'}`,
  guessesLeft: (count) => `${plural('es', count, 'intento restante', 'intentos restantes')}.`,
  correctDigits: (count, length) => `${count} de ${length} cifras correctas.`,
  correctLocations: (count, length) => `${count} de ${length} en su sitio.`,
  won: '¡Rayos! ¡Has adivinado mi clave! El tesoro es tuyo...',
  lost: (code) => `¡Nunca tendrás mi tesoro! La clave era ${code}.`,
  askAgain: '¿Quieres jugar otra vez?',
  yes: 'Sí',
  no: 'No',

  board: 'Intentos',
  row: (turn, guess) => `Intento ${turn}: ${guess}.`,
  digitsColumn: 'Cifras correctas',
  locationsColumn: 'En su sitio',
  cluesColumn: 'Pistas',
  countsLegend: 'Las correctas incluyen las que están en su sitio.',
  exactLegend: 'En su sitio',
  misplacedLegend: 'Correcta, en otro sitio',

  entry: 'Tu intento',
  submit: 'Probar',
  erase: 'Borrar',
  keypad: 'Teclado',
  undo: 'Deshacer',
  nothingToUndo: 'No hay ningún intento que deshacer.',
  mark: 'Notas',
  markHelp: 'Notas: pulsa una cifra una vez para descartarla y dos si es segura.',
  key: (symbol, note) =>
    note ? `${symbol}, ${note === 'certain' ? 'segura' : 'descartada'}` : symbol,

  empty: (length) => `Aún no has escrito nada. Escribe ${length} cifras.`,
  tooFew: (actual, expected) => `Faltan cifras: hay ${actual} y la clave tiene ${expected}.`,
  tooMany: (actual, expected) => `Sobran cifras: hay ${actual} y la clave tiene ${expected}.`,
  tooLong: (limit) => `El texto pasa de ${limit} caracteres.`,
  notADigit: (character) => `«${character}» no es una cifra.`,
  outOfRange: (symbol, min, max) =>
    `El ${symbol} no entra en este juego. Usa del ${min} al ${max}.`,
  repeated: (symbol) => `${symbol} se repite. Usa cada cifra una vez.`,
  hardMode: (turn, guess, clue) =>
    `Modo difícil: no encaja con el intento ${turn} (${guess}): ${clue}`,
};
