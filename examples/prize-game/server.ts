import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Referee } from './referee';

async function readJson(request: IncomingMessage): Promise<unknown> {
  let body = '';
  for await (const chunk of request) {
    body += String(chunk);
    if (body.length > 1000) throw new Error('The body is over 1,000 characters.');
  }
  return JSON.parse(body);
}

export function createPrizeServer(
  referee: Referee,
  identify: (request: IncomingMessage) => string,
): Server {
  async function answer(request: IncomingMessage): Promise<object> {
    const body = request.method === 'POST' ? await readJson(request) : undefined;
    return referee(identify(request), body);
  }

  return createServer((request, response) => {
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
    answer(request).then(
      (reply) => response.writeHead(200, headers).end(JSON.stringify(reply)),
      ({ message }: Error) => response.writeHead(400, headers).end(JSON.stringify({ message })),
    );
  });
}
