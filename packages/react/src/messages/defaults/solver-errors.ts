import { compileTexts } from '../compile';

export const coachErrors = compileTexts('coach', ['tooManyCodes', 'coachUnavailable']);
export const solverErrors = compileTexts('solver', ['conflict', 'impossibleRow']);
