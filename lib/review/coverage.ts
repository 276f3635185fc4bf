import type { CitedPage } from '@/lib/check/interfaces';
import type { Document, Mismatch } from '@/lib/check/schema';
import { readingText } from '@/lib/support/reading-text';
import { agrees } from '@/lib/text/figures/agree';
import { compareFigures } from '@/lib/text/figures/compare';
import { findFigures } from '@/lib/text/figures/find';
import { namesIn } from '@/lib/text/names';
import { termMaker, wordsIn } from '@/lib/text/words';

const MOST_PASSAGES = 5;

/** How much of a sentence's wording some passages of its source have. */
export class Coverage {
  private readonly termOf: (word: string) => string | null;
  /** The sentence's words but for the commonest, each with its place. */
  private readonly words: { term: string; start: number; end: number }[] = [];

  constructor(
    private readonly sentence: string,
    private readonly language: string,
  ) {
    this.termOf = termMaker(language);
    let end = 0;
    for (const word of wordsIn(sentence)) {
      const [start, term] = [sentence.indexOf(word, end), this.termOf(word)];
      end = start + word.length;
      if (term) this.words.push({ term, start, end });
    }
  }

  share(passages: Document[]): number {
    const [wanted, held] = [new Set(this.words.map(({ term }) => term)), this.termsOf(readingText(passages))];
    return [...wanted].filter((term) => held.has(term)).length / (wanted.size || 1);
  }

  /** Adds to `best` those of `others` that bring the most missing words, since a sentence often sums up several. */
  extend(best: Document[], others: Document[]): Document[] {
    const chosen = [...best];
    while (chosen.length < MOST_PASSAGES) {
      const shares = others.map((other) => this.share([...chosen, other]));
      const most = Math.max(0, ...shares);
      if (most <= this.share(chosen)) break;
      chosen.push(others[shares.indexOf(most)] as Document);
    }
    return chosen;
  }

  /** The longest stretch of the sentence whose words the passages lack. */
  longestGap(passages: Document[]): { text: string; words: number } {
    const held = this.termsOf(readingText(passages));
    let [longest, first] = [{ text: '', words: 0 }, 0];
    for (const [at, { term, end }] of this.words.entries()) {
      if (held.has(term)) first = at + 1;
      else if (at + 1 - first > longest.words)
        longest = { text: this.sentence.slice(this.words[first]?.start, end), words: at + 1 - first };
    }
    return longest;
  }

  /** The sentence's names that the pages do not give whole. One that is `absent` lacks its last word, as a surname is. */
  names(pages: CitedPage[]): { name: string; absent: boolean }[] {
    // German gives every noun a capital.
    if (this.language === 'de') return [];
    const held = this.termsOf(`${readingText(pages)} ${pages.map(({ masthead }) => masthead).join(' ')}`);
    return namesIn(this.sentence, this.language).flatMap(({ text, sure }) => {
      const terms = [...this.termsOf(text)];
      return sure && terms.some((term) => !held.has(term))
        ? { name: text, absent: !held.has(terms.at(-1) as string) }
        : [];
    });
  }

  /** The figures that the passages do not bear out. One that is `absent` is nowhere on the pages either. */
  figures(passages: Document[], pages: Document[]): (Mismatch & { absent: boolean })[] {
    const { sentence, language } = this;
    const { mismatches } = compareFigures(sentence, readingText(passages), {
      claim: language,
      passage: language,
    });
    const whole = pages.map(({ title = '', date = '', text }) => `${title}. ${date}. ${text}`).join(' ');
    const [own, theirs] =
      mismatches.length > 0 ? [findFigures(sentence, language), findFigures(whole, language)] : [[], []];
    return mismatches.map((mismatch) => ({
      ...mismatch,
      absent: !own.some(
        (figure) => figure.text === mismatch.claim && theirs.some((other) => agrees(figure, other)),
      ),
    }));
  }

  private termsOf(text: string): Set<string> {
    return new Set(wordsIn(text).flatMap((word) => this.termOf(word) ?? []));
  }
}
