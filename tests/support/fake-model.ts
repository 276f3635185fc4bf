import { stepOf } from './scripted-model';

/** A `Model` that says what the test tells it to, with no HTTP. */
export function fakeModel(script = {}) {
  const lines = { gate: '0', explain: 'The records show otherwise. | 8', other: 'Unsure.', ...script };
  const requests = [];
  return {
    id: 'fake',
    requests,
    async complete(request) {
      const step = stepOf(request.prompt);
      requests.push({ ...request, step });
      const text = typeof lines[step] === 'function' ? await lines[step](request) : lines[step];
      request.onText?.(text);
      return { text, refused: false, usage: { input: 10, output: 2 } };
    },
  };
}
