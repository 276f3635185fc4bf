import { DEFAULT_PROMPTS } from '@/lib/check/prompts';
import { DEFAULT_RULE } from '@/lib/check/rule';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { stepOf } from './scripted-model';

/** A `LanguageModel` that says what the test tells it to, with no HTTP. */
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

/** For the method itself, where a test needs a model or an input that the package does not take. */
export function checkOptions(options) {
  return {
    loadEvidenceTools: () => createEvidenceTools({ sources: [] }),
    searchMode: 'off',
    modelQueries: true,
    prompts: DEFAULT_PROMPTS,
    rule: DEFAULT_RULE,
    language: 'English',
    region: '',
    ...options,
  };
}
