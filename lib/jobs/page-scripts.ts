import { browser } from 'wxt/browser';
import type { ScriptPublicPath } from 'wxt/utils/inject-script';
import { pause } from '@/lib/locale/timing';
import type { ArticleReading, SpeechReading } from '@/lib/messaging/article';
import type { Highlight } from '@/lib/page/highlight';

const RETRY_AFTER_MS = [40, 160];

/** Runs one of our scripts in a tab's top frame, and gives what it returns. */
export async function inject(tabId: number, file: ScriptPublicPath, attempt = 0): Promise<unknown> {
  try {
    const [top] = await browser.scripting.executeScript({
      target: { tabId },
      files: [file],
      injectImmediately: true,
    });
    if (!top) throw new Error('The page ran no script.');
    return top.result ?? null;
  } catch (error) {
    // On a busy machine, injection can fail just after the click that allowed it, and work a moment later.
    const wait = RETRY_AFTER_MS[attempt];
    if (wait === undefined) throw error;
    await pause(wait);
    return inject(tabId, file, attempt + 1);
  }
}

export async function selectionIn(tabId: number): Promise<Highlight | null> {
  const read = (): Promise<unknown> => inject(tabId, '/read-selection.js');
  return ((await read()) ?? (await pause(40).then(read))) as Highlight | null;
}

export async function speechIn(tabId: number): Promise<SpeechReading | null> {
  return (await inject(tabId, '/read-speech.js')) as SpeechReading | null;
}

export async function articleIn(tabId: number): Promise<ArticleReading | null> {
  return (await inject(tabId, '/read-article.js')) as ArticleReading | null;
}
