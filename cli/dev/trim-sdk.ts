import type { Plugin } from 'vite';

const USED = ['Chat', 'Models', 'Responses'];
// These serve only `stream()` and `runTools()`. Caveat calls `create()`, and reads the stream itself.
const HELPERS = /^import \{ \w+(?:Stream|Runner) \} from "[./]+\/lib\/[\w/]+(?:Stream|Runner)\.mjs";$/gm;

/** The `openai` client builds every API of that service. The unused ones would slow each start of the background worker. */
export const trimSdk: Plugin = {
  name: 'trim-sdk',
  transform: {
    filter: { id: /node_modules\/openai\/.*\.mjs$/ },
    handler(code, id) {
      if (id.includes('/openai/resources/'))
        return { code: code.replace(HELPERS, ''), moduleSideEffects: false };
      if (!id.endsWith('/openai/client.mjs')) return { code, moduleSideEffects: false };
      const trimmed = code
        .replace(/^ +this\.\w+ = new API\.(\w+)\(this\);$/gm, (line, api) => (USED.includes(api) ? line : ''))
        .replace(/^OpenAI\.\w+ = [A-Z]\w+;$/gm, '');
      if (trimmed === code) this.error('openai no longer builds its client as expected.');
      return trimmed;
    },
  },
};
