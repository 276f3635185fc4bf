import type { Check } from '@/lib/check/schema';

// A page's sentences stand in the evidence that was given, in the passages and in each prompt. They are stored once.

const SHORTEST = 24;
const MARK = '\uf8ff';
const MARKED = /\uf8ff(\d*)\uf8ff/g;

export type Packed<Holder> = Holder & { sentences?: string[] };

function mapTexts<Holder extends Check>(holder: Holder, change: (text: string) => string): Holder {
  const given = holder.input.given.map((document) => ({ ...document, text: change(document.text) }));
  const steps = holder.steps.map((step) => {
    if (step.type === 'request') return { ...step, prompt: change(step.prompt) };
    if (step.type !== 'passages') return step;
    return {
      ...step,
      passages: step.passages.map((one) => ({ ...one, text: change(one.text), quote: change(one.quote) })),
    };
  });
  const progress = holder.progress && {
    ...holder.progress,
    requests: holder.progress.requests.map((one) => ({ ...one, prompt: change(one.prompt) })),
  };
  return { ...holder, input: { ...holder.input, given }, steps, ...(progress && { progress }) };
}

/** Puts a number in the place of each passage's text, wherever it stands. */
export function pack<Holder extends Check>(holder: Holder): Packed<Holder> {
  const texts = holder.steps.flatMap((step) =>
    step.type === 'passages' ? step.passages.map(({ text }) => text) : [],
  );
  const sentences = [...new Set(texts)].filter(({ length }) => length >= SHORTEST);
  if (sentences.length === 0) return holder;
  const byOpening = new Map<string, number[]>();
  for (const [at, sentence] of sentences.entries()) {
    const opening = sentence.slice(0, SHORTEST);
    byOpening.set(opening, [...(byOpening.get(opening) ?? []), at]);
  }
  function shorten(text: string): string {
    let [done, from] = ['', 0];
    const literal = (end?: number): string => text.slice(from, end).replaceAll(MARK, MARK + MARK);
    for (const { index } of text.matchAll(/(?<=^|[\s。])\S/g)) {
      const number =
        index < from
          ? undefined
          : byOpening
              .get(text.slice(index, index + SHORTEST))
              ?.find((at) => text.startsWith(sentences[at] as string, index));
      if (number === undefined) continue;
      done += `${literal(index)}${MARK}${number}${MARK}`;
      from = index + (sentences[number] as string).length;
    }
    return done + literal();
  }
  return { ...mapTexts(holder, shorten), sentences };
}

export function unpack<Holder extends Check>({ sentences, ...holder }: Packed<Holder>): Holder {
  const whole = holder as unknown as Holder;
  if (!sentences) return whole;
  return mapTexts(whole, (text) =>
    text.replace(MARKED, (_, number) => (number ? (sentences[number] ?? '') : MARK)),
  );
}
