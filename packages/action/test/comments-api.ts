import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const BOT = 'github-actions[bot]';
export const TOKEN = 'token-for-the-mock';
const ISSUES = '/repos/owner/name/issues';

/** The comments of pull request 7, served on the loopback interface as GitHub serves them. */
export async function commentsApi() {
  const comments: { id: number; body: string; user: { login: string } }[] = [];
  const add = (login: string, body: string) =>
    comments.push({ id: comments.length + 1, body, user: { login } });
  const access = { canWrite: true };

  function answer(method: string, { pathname, searchParams }: URL, body = ''): [number, unknown] {
    const isList = pathname === `${ISSUES}/7/comments`;
    if (method === 'GET' && isList) {
      const size = Math.min(Number(searchParams.get('per_page') ?? 30), 100);
      const start = (Number(searchParams.get('page') ?? 1) - 1) * size;
      return [200, comments.slice(start, start + size)];
    }
    if (!access.canWrite) return [403, { message: 'Resource not accessible by integration' }];
    if (body.length > 65_536) return [422, { message: 'Body is too long' }];
    if (method === 'POST' && isList) return [201, comments[add(BOT, body) - 1]];
    // Like GitHub, it lets a token that can write edit anyone's comment.
    const edited = comments.find(({ id }) => pathname === `${ISSUES}/comments/${id}`);
    return method === 'PATCH' && edited ? [200, Object.assign(edited, { body })] : [404, {}];
  }

  const server = createServer(async (request, response) => {
    const { method = '', url = '', headers } = request;
    const { body } = (method === 'GET' ? {} : await json(request)) as { body?: string };
    const [status, payload] =
      headers.authorization === `Bearer ${TOKEN}`
        ? answer(method, new URL(url, 'http://127.0.0.1'), body)
        : [401, {}];
    response.writeHead(status, { connection: 'close' }).end(JSON.stringify(payload));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, comments, add, access };
}
