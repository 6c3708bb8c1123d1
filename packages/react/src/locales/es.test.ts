import { expect, test } from 'vitest';
import { es } from './es';

test('Spanish has one word for a code, and one for the coach', () => {
  const texts = JSON.stringify(es);
  expect(texts.match(/código|contraseña|máquina|entrenador/gi)).toBeNull();
  expect([es.coach.chartCoach, es.garden.coachTool]).toEqual(['Tutor', 'Tutor']);
});
