// A mark may touch a word, and some scripts have no spaces.
const TOKEN = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+|\d+|[^\s\p{Cf}]/gu;

export interface Place {
  /** Which of the paragraphs holds it. */
  paragraph: number;
  start: number;
  end: number;
}

/**
 * Finds sentences, given in their order, in the paragraphs that they were read from. The reader of drafts cuts
 * addresses, numbers and labels out of a sentence, so its place is the first tight stretch that has its words in order.
 */
export function locate(sentences: string[], paragraphs: string[]): (Place | null)[] {
  const tokens = paragraphs.map((text) => [...text.matchAll(TOKEN)]);
  let [first, from] = [0, 0];
  return sentences.map((sentence) => {
    const wanted = sentence.match(TOKEN) ?? [];
    for (let paragraph = first; paragraph < tokens.length && wanted.length > 0; paragraph++) {
      const all = tokens[paragraph] ?? [];
      let [at, found] = [paragraph === first ? from : 0, 0];
      for (; at < all.length && found < wanted.length; at++) if (all[at]?.[0] === wanted[found]) found++;
      if (found < wanted.length) continue;
      [first, from] = [paragraph, at];
      while (found > 0) if (all[--at]?.[0] === wanted[found - 1]) found--;
      const [opening, closing] = [all[at], all[from - 1]] as [RegExpExecArray, RegExpExecArray];
      return { paragraph, start: opening.index, end: closing.index + closing[0].length };
    }
    return null;
  });
}
