import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { CheckRecord } from '@/lib/storage/check-record';

// This storage belongs to the extension's origin and to one tab, so it outlives the card's frame, and no page reads it.
const useTexts = create(
  persist((): { texts: Record<string, string | undefined> } => ({ texts: {} }), {
    name: 'typed',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

/** What was typed in one field and not yet sent. Every check of the claim in this tab shares it. */
export function useTyped<Text extends string = string>(
  { input }: CheckRecord,
  field: string,
): [text: Text | undefined, setText: (text?: Text) => void] {
  const key = JSON.stringify([input.claim, field]);
  return [
    useTexts(({ texts }) => texts[key] as Text | undefined),
    (text) => useTexts.setState(({ texts }) => ({ texts: { ...texts, [key]: text } })),
  ];
}
