import { createApi, type User } from '../examples/prize-game/api';
import { connectToPostgres } from '../examples/prize-game/database';
import { createPostgresStore } from '../examples/prize-game/postgres-store';

declare function userOfSession(cookie: string | null): Promise<User | undefined>;

const store = await createPostgresStore(connectToPostgres('postgres://localhost/games'));
const api = createApi(store, (request) => userOfSession(request.headers.get('Cookie')));
