import { browser } from 'wxt/browser';
import { type Endpoint, isLoopback } from '@/lib/models/endpoint';

const prepared = new Map<string, Promise<void>>();

function ruleId(origin: string): number {
  return (
    1 + [...origin].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % 1_000_000_007, 0)
  );
}

async function addRule(origin: string): Promise<void> {
  const id = ruleId(origin);
  // The rule outlives the worker, and reading is far quicker than writing.
  if ((await browser.declarativeNetRequest.getSessionRules()).some((rule) => rule.id === id)) return;
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [id],
    addRules: [
      {
        id,
        action: { type: 'modifyHeaders', requestHeaders: [{ header: 'Origin', operation: 'remove' }] },
        condition: {
          urlFilter: `|${origin}/`,
          resourceTypes: ['xmlhttprequest'],
          // Without this, every website could use the server too.
          initiatorDomains: [new URL(browser.runtime.getURL('/')).hostname],
        },
      },
    ],
  });
}

/**
 * Ollama refuses extension origins (https://github.com/ollama/ollama/issues/2425), so Caveat's own requests
 * to a local server leave out the header. The rule takes effect only where the user granted access.
 */
export function allowOwnRequests({ preset, baseUrl }: Omit<Endpoint, 'key'>): Promise<void> | undefined {
  const { origin, port } = new URL(baseUrl);
  if (!preset.local && !isLoopback(baseUrl) && port !== '11434') return undefined;
  // If the rule cannot be set, the refusal itself says what to do.
  if (!prepared.has(origin))
    prepared.set(
      origin,
      addRule(origin).catch(() => undefined),
    );
  return prepared.get(origin);
}
