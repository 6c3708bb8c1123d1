// A stand-in for signing in: it believes any name, and lets anyone see the teacher's page.
import { userNamed } from '../../classroom/names';
import { refuse, type Identify } from '../api';

const MAX_NAME_LENGTH = 60;

export const believeAnyName: Identify = (request) => {
  const header = request.headers.get('X-Name');
  if (header === null) return undefined;
  let typed: string;
  try {
    typed = decodeURIComponent(header);
  } catch {
    refuse(400, 'X-Name must be encoded with encodeURIComponent.');
  }
  const user = userNamed(typed);
  if (!user.id || [...user.name].length > MAX_NAME_LENGTH)
    refuse(400, `A name is 1 to ${MAX_NAME_LENGTH} characters.`);
  return { ...user, isTeacher: true };
};
