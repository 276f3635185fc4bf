import { useState } from 'react';
import { DEFAULT_PROMPTS, holdsStatement, PLACEHOLDERS, type Prompts } from '@/lib/check/prompts';
import { t } from '@/lib/locale/translate';
import { promptsOf, type Settings, saveSettings } from '@/lib/storage/settings';
import { unknownPlaceholders } from '@/lib/text/placeholders';
import { announceSettings } from '../stores/settings-store';

export function templateFault(template: string): string | null {
  if (!holdsStatement(template)) return t('It must contain {statement}, where the claim goes.');
  const [unknown] = unknownPlaceholders(template, PLACEHOLDERS);
  return unknown
    ? t('{placeholder} stands for nothing. Use one of those above, or leave out the braces.', {
        placeholder: unknown,
      })
    : null;
}

/** What a prompt's field holds, and what checks use. */
export interface Wording {
  text: string;
  inUse: string;
}

interface Prompt extends Wording {
  isTyping: boolean;
  /** The user's wordings that a reset, a file or another tab's typing replaced, the latest first. */
  replaced: Wording[];
  /** Stores the text at once, as a draft. */
  type(text: string): Promise<void>;
  /** Puts the text in use, unless it has a fault. */
  apply(): Promise<void>;
  replace(change: Partial<Wording>): Promise<void>;
}

export function usePrompt(name: keyof Prompts, settings: Settings): Prompt {
  const [typed, setTyped] = useState<string | null>(null);
  const [replaced, setReplaced] = useState<Wording[]>([]);
  const standard = DEFAULT_PROMPTS[name];
  function wordingIn(of: Settings): Wording {
    const inUse = promptsOf(of)[name];
    return { text: of.promptDrafts[name] ?? inUse, inUse };
  }
  const shown = { ...wordingIn(settings), ...(typed !== null && { text: typed }) };

  function store(change: Partial<Wording>, replacing = false): Promise<void> {
    return saveSettings((stored) => {
      const was = wordingIn(stored);
      const { text, inUse } = { ...was, ...change };
      const isOwn = was.text !== standard || was.inUse !== standard;
      // A stored text that this field did not show is another tab's.
      const lost = isOwn && was.text !== text && (replacing || was.text !== shown.text) ? [was] : [];
      setReplaced((all) => [...lost, ...all.filter((one) => one !== change)]);
      return {
        prompts: { ...stored.prompts, [name]: inUse === standard ? undefined : inUse },
        promptDrafts: { ...stored.promptDrafts, [name]: text === inUse ? undefined : text },
      };
    });
  }
  async function settle(change: Partial<Wording>, replacing?: boolean): Promise<void> {
    await store(change, replacing);
    await announceSettings();
    setTyped((latest) => (latest === typed ? null : latest));
  }
  return {
    ...shown,
    isTyping: typed !== null,
    replaced,
    type(text) {
      setTyped(text);
      return store({ text });
    },
    apply: () => settle({ text: shown.text, ...(!templateFault(shown.text) && { inUse: shown.text }) }),
    replace: (change) => settle(change, true),
  };
}
