import { useEffect } from 'react';
import { create } from 'zustand';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';

type Fields = Record<string, string | undefined>;

// By claim. The background has a copy, which outlives the card's frame and the popup.
const useTexts = create(() => new Map<string, Fields>());

function change(claim: string, changed: (fields?: Fields) => Fields): void {
  useTexts.setState((texts) => new Map(texts).set(claim, changed(texts.get(claim))), true);
}

/** What was typed in one field and not yet sent. Every check of the claim shares it. */
export function useTyped<Text extends string = string>(
  { input: { claim } }: CheckRecord,
  field: string,
): [text: Text | undefined, setText: (text?: Text) => void] {
  function setText(text?: Text): void {
    change(claim, (fields) => ({ ...fields, [field]: text }));
    // If the copy fails, the text is still here.
    ask('keepUnsent', { claim, field, text }).catch(() => undefined);
  }
  return [useTexts((texts) => texts.get(claim)?.[field] as Text | undefined), setText];
}

/** Brings back what was typed for this claim before the view was closed. */
export function useEarlierTyping({ id, input: { claim }, assessment }: CheckRecord): void {
  const ended = assessment.outcome !== null;
  useEffect(() => {
    if (!ended) return;
    ask('unsent', { id }).then(
      (kept) =>
        change(claim, (fields) => {
          const { use, ...texts } = { ...kept, ...fields };
          // What an empty field was once readied for must not send the next text there.
          return texts.text ? { ...texts, use } : texts;
        }),
      () => undefined,
    );
  }, [id, claim, ended]);
}
