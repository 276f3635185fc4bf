import { expect, testAlone as test } from '../support/fixtures';

/** The Prompt API as its documentation gives it. Debian's Chromium has no model behind its own. */
function installLanguageModel(availability) {
  globalThis.sessions = [];
  globalThis.LanguageModel = {
    availability: async () => availability,
    async create({ monitor, signal, ...options }) {
      if (availability !== 'available' && !navigator.userActivation.isActive)
        throw new DOMException('No gesture', 'NotAllowedError');
      const events = new EventTarget();
      monitor?.(events);
      events.dispatchEvent(Object.assign(new Event('downloadprogress'), { loaded: 1 }));
      availability = 'available';
      const session = {
        options,
        destroy: () => Object.assign(session, { destroyed: true }),
        promptStreaming(prompt) {
          if (prompt.length > 5000) throw new DOMException('Too long', 'QuotaExceededError');
          return new ReadableStream({
            start(controller) {
              for (const chunk of prompt.includes('0.5')
                ? ['1']
                : ['It was ', 'a gift [1 supports]. | 9', '2'])
                controller.enqueue(chunk);
              controller.close();
            },
          });
        },
      };
      globalThis.sessions.push(session);
      return session;
    },
  };
}

test('the browser’s model is offered where there is one, and runs the normal prompts', async ({
  fresh,
  visit,
}) => {
  const options = await fresh.welcome();
  await options.addInitScript(installLanguageModel, 'downloadable');
  await fresh.worker.evaluate(installLanguageModel, 'available');
  await options.reload();
  await options.getByRole('button', { name: 'Let the browser download it' }).click();
  await options.getByRole('button', { name: 'Only when I ask' }).click();
  await expect(options.locator('article')).toContainText(/Likely true.*92.*It was a gift/);
  const session = {
    destroyed: true,
    options: { temperature: 0, topK: 1, expectedOutputs: [{ type: 'text', languages: ['en'] }] },
  };
  expect(await fresh.worker.evaluate(() => JSON.parse(JSON.stringify(sessions)))).toMatchObject([
    session,
    session,
  ]);

  const card = await fresh.menu(await visit(), 'The bridge is long. '.repeat(300));
  await expect(card).toContainText('too long for the browser’s model');
});
