import { CheckError } from '@/lib/check/errors';
import type { LanguageModel as Model, ModelRequest, Reply } from '@/lib/check/interfaces';
import { StallTimer } from '@/lib/locale/timing';
import { messageOf } from '@/lib/wording/failures';

export const BROWSER_MODEL = 'Chrome built-in';

const LANGUAGES = ['en', 'es', 'ja', 'de', 'fr'];
// The interface has no output limit of its own.
const LONGEST_REPLY = 20_000;
const STALL_MS = 120_000;

function expecting(
  language: string,
): Pick<LanguageModelCreateCoreOptions, 'expectedInputs' | 'expectedOutputs'> {
  return {
    expectedInputs: [{ type: 'text', languages: [...new Set(['en', language])] }],
    expectedOutputs: [{ type: 'text', languages: [language] }],
  };
}

export async function browserModelAvailability(language = 'en'): Promise<Availability> {
  if (typeof LanguageModel === 'undefined') return 'unavailable';
  return LanguageModel.availability(expecting(language)).catch(() => 'unavailable');
}

/** The wanted language if the model is ready for it, and otherwise English. */
export async function browserModelLanguage(tag: string): Promise<string> {
  const wanted = LANGUAGES.find((language) => language === tag.split('-')[0]) ?? 'en';
  return (await browserModelAvailability(wanted)) === 'available' ? wanted : 'en';
}

/** Needs a user's gesture. `onProgress` gets a fraction of 1. */
export async function downloadBrowserModel(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  const session = await LanguageModel.create({
    ...expecting('en'),
    signal,
    monitor: (monitor) => monitor.addEventListener('downloadprogress', ({ loaded }) => onProgress(loaded)),
  });
  session.destroy();
}

function explain(error: unknown): CheckError {
  if (error instanceof CheckError) return error;
  const { name } = error as Error;
  if (name === 'QuotaExceededError') return new CheckError('too-long-for-browser-model');
  return new CheckError('browser-model-failed', { cause: messageOf(error) });
}

/** Chrome's built-in model, through the Prompt API. Each request gets a session of its own. */
export class BrowserModel implements Model {
  readonly id = BROWSER_MODEL;

  constructor(private readonly language: string) {}

  async complete({ prompt, image, signal: cancel, onText }: ModelRequest): Promise<Reply> {
    if (image) throw new CheckError('browser-model-no-images');
    if ((await browserModelAvailability()) !== 'available') {
      throw new CheckError('browser-model-not-ready');
    }
    const timer = new StallTimer(STALL_MS, cancel);
    const { signal } = timer;
    let session: LanguageModel | undefined;
    try {
      session = await LanguageModel.create({ ...expecting(this.language), temperature: 0, topK: 1, signal });
      const reader = session.promptStreaming(prompt, { signal }).getReader();
      let text = '';
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        timer.heard();
        text += chunk.value;
        if (text.length > LONGEST_REPLY) throw new CheckError('browser-model-never-ended');
        onText?.(text);
      }
      return { text, refused: false, usage: null };
    } catch (error) {
      if (timer.stalled) throw new CheckError('browser-model-stalled');
      throw explain(error);
    } finally {
      timer.end();
      session?.destroy();
    }
  }
}
