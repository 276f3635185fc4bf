import { toFailure } from '@/lib/check/errors';
import type { Run } from '@/lib/check/run';
import { passagesOf, roundWith } from '@/lib/check/select-steps';
import { type Steer, setAsideBy } from '@/lib/check/steer';
import type { Document } from '@/lib/support/schema';
import { askBothPrompts } from './ask-prompts';
import { choosePassages, search } from './gather';
import { observeOnDevice } from './observe-passages';
import { suggestOtherSide } from './suggest-queries';

async function readSource(run: Run, url: string, fromLoopback: boolean): Promise<Document[]> {
  const { pageReader } = await run.options.loadEvidenceTools();
  try {
    const page = await pageReader?.read(url, run.signal, {
      pageUrl: run.options.pageUrl,
      fromLoopback,
    });
    run.append({ type: 'page', url, failure: null });
    return page ? [page] : [];
  } catch (error) {
    run.append({ type: 'page', url, failure: toFailure(error) });
    return [];
  }
}

/** Resolves with whether it opened a round. */
async function changePassages(run: Run, change: Steer): Promise<boolean> {
  switch (change.action) {
    case 'set-aside': {
      // When the steps are taken again, one that was later reversed costs no request.
      if (!setAsideBy(run.options.steers).includes(change.text)) return false;
      const all = passagesOf(run.steps);
      const passages = all.filter(({ text }) => !text.startsWith(change.text));
      if (passages.length < all.length) run.append({ type: 'passages', passages });
      return passages.length < all.length;
    }
    case 'bring-back': {
      const now = passagesOf(run.steps);
      const texts = new Set(now.map(({ text }) => text));
      const restored = (roundWith(run.steps, change.text) ?? []).filter(
        ({ text }) => texts.delete(text) || text.startsWith(change.text),
      );
      const passages = [...restored, ...now.filter(({ text }) => texts.has(text))];
      if (passages.length > now.length) run.append({ type: 'passages', passages });
      return passages.length > now.length;
    }
    case 'source':
      // The reader named it, so it may be on their own computer.
      return choosePassages(run, [{ documents: await readSource(run, change.url, true) }]);
    case 'reference':
      return choosePassages(run, [], [], await readSource(run, change.url, false));
    case 'search':
      return choosePassages(run, await search(run, [change.query]), [change.query]);
    case 'other-side': {
      // With no model to write queries, the claim's own search is read further.
      const queries = run.options.languageModel ? await suggestOtherSide(run, change.against) : [];
      return choosePassages(run, await search(run, queries.length > 0 ? queries : undefined), queries);
    }
    case 'ask':
      return false;
  }
}

/** Does what the reader asked, and judges again if that changed the passages. */
export async function steer(run: Run, change: Steer): Promise<void> {
  run.append({ type: 'steer', steer: change });
  if (await run.during('searching', () => changePassages(run, change)))
    await (run.options.languageModel ? askBothPrompts(run) : observeOnDevice(run));
}
