import { createServer, type IncomingMessage, type Server } from 'node:http';
import { randomSeed, type Result } from '@games/core';
import { createGame, giveUp, play, toView, type Code, type Game } from '@games/core/mastermind';

type Move = { guess: Code; turn: number };

const OUT_OF_TURN = {
  code: 'out-of-turn',
  message: 'An earlier guess got through. Look at its result, then guess again.',
};

function playOnce(game: Game, { guess, turn }: Move): Result<Game> {
  // A repeated request finds its guess already played, and costs nothing.
  if (game.guesses[turn - 1]?.join() === guess.join()) return { ok: true, value: game };
  if (turn !== game.guesses.length + 1) return { ok: false, error: OUT_OF_TURN };
  return play(game, guess);
}

async function readMove(request: IncomingMessage): Promise<Move | 'give-up'> {
  let body = '';
  for await (const chunk of request) {
    body += String(chunk);
    if (body.length > 1000) throw new Error('The body is over 1,000 characters.');
  }
  const { guess, turn, giveUp } = JSON.parse(body) as Move & { giveUp?: unknown };
  if (giveUp === true) return 'give-up';
  if (Array.isArray(guess) && Number.isInteger(turn)) return { guess, turn };
  throw new Error('Send { guess: number[], turn: number } or { giveUp: true }.');
}

export function createPrizeServer(identify: (request: IncomingMessage) => string): Server {
  const games = new Map<string, Game>();

  async function answer(request: IncomingMessage): Promise<object> {
    const move = request.method === 'POST' ? await readMove(request) : undefined;
    // Nothing is awaited between reading the game and storing it, so two moves cannot interleave.
    const player = identify(request);
    const before = games.get(player) ?? createGame({ seed: randomSeed() });
    const result = move === 'give-up' ? giveUp(before) : move && playOnce(before, move);
    const game = result?.ok ? result.value : before;
    games.set(player, game);
    return { view: toView(game), error: result?.ok === false ? result.error : undefined };
  }

  return createServer((request, response) => {
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
    answer(request).then(
      (reply) => response.writeHead(200, headers).end(JSON.stringify(reply)),
      ({ message }: Error) => response.writeHead(400, headers).end(JSON.stringify({ message })),
    );
  });
}
