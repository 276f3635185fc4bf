import { json, serve } from './server';

export const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const delta = (fields, finish_reason = null) =>
  event({ choices: [{ index: 0, delta: fields, finish_reason }] });
export const USAGE = event({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 20 } });
export const FINISH = `${delta({}, 'stop')}${USAGE}data: [DONE]\n\n`;

export function openStream(response) {
  return response.writeHead(200, { 'content-type': 'text/event-stream' });
}

/** Streams the texts among `parts`, and waits for the promises among them. */
async function stream(response, ...parts) {
  openStream(response).write(delta({ role: 'assistant', content: '' }));
  for (const part of parts) {
    if (typeof part === 'string') response.write(delta({ content: part }));
    else await part;
  }
  response.end(FINISH);
}

export function stepOf(prompt) {
  const instructions = prompt.replace(/<(statement|context|passages|sentences)>[\s\S]*?<\/\1>/g, '');
  if (instructions.includes('0.5')) return 'gate';
  return instructions.includes('|') ? 'explain' : 'other';
}

/**
 * An OpenAI-compatible server that says what the test tells it to. Each of `gate`, `explain` and `other` is
 * a text, a list of parts for `stream`, or a function of the request and response that returns one or answers
 * by itself. `all` is asked first.
 */
export async function startModel(script = {}, port = 0) {
  const model = {
    script: { gate: '0', explain: 'The records show otherwise. | 8', other: 'Unsure.', ...script },
    models: ['scripted-small', 'scripted-large', 'text-embedding-1'],
    cors: true,
    requests: [],
    listings: [],
    open: 0,
    mostOpen: 0,
    prompts: (step) => model.requests.filter((request) => request.step === step).map(({ prompt }) => prompt),
  };
  const server = await serve(async (request, response) => {
    if (model.cors) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader(
        'access-control-allow-headers',
        request.headers['access-control-request-headers'] ?? '*',
      );
      response.setHeader('access-control-expose-headers', '*');
    }
    if (model.refuse?.(request)) return response.writeHead(403).end();
    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    if (request.url.pathname === '/v1/models') {
      model.listings.push(request);
      return json(response, { data: model.models.map((id) => (id.id ? id : { id })) });
    }
    if (request.url.pathname === '/api/show') return json(response, { capabilities: model.capabilities });
    if (request.url.pathname === '/v1/responses' && model.script.responses) {
      model.requests.push({ ...request, step: 'responses' });
      return model.script.responses(request, response);
    }
    if (request.url.pathname !== '/v1/chat/completions') return response.writeHead(404).end('Not found');

    const { content } = request.body.messages.at(-1);
    const prompt = Array.isArray(content) ? content.find(({ type }) => type === 'text').text : content;
    const claim = /<statement>\n([\s\S]*)\n<\/statement>/.exec(prompt)?.[1];
    const call = { ...request, prompt, claim, step: stepOf(prompt) };
    model.requests.push(call);
    model.mostOpen = Math.max(model.mostOpen, ++model.open);
    response.on('close', () => model.open--);

    for (const line of [model.script.all, model.script[call.step]]) {
      const reply = typeof line === 'function' ? await line(call, response) : line;
      if (response.headersSent || response.destroyed) return;
      if (reply !== undefined) return stream(response, ...[reply].flat());
    }
  }, port);
  return Object.assign(model, server, { baseUrl: `${server.origin}/v1` });
}
