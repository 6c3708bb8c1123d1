// A stand-in for signing in: it believes any name, and lets anyone see the teacher's page.
import { userNamed } from '../../classroom/names';
import { readName, refuse, type Identify } from '../api';

const MAX_NAME_LENGTH = 60;

export const believeAnyName: Identify = (request) => {
  // With X-Player alone, the store in docs/saves.md works here with no sign-in of its own.
  const typed = readName(request, 'X-Name') ?? readName(request, 'X-Player');
  if (typed === undefined) return undefined;
  const user = userNamed(typed);
  if (!user.id || [...user.name].length > MAX_NAME_LENGTH)
    refuse(400, `A name is 1 to ${MAX_NAME_LENGTH} characters.`);
  return { ...user, isTeacher: true };
};
