import type { OwnFile } from '@/lib/documents/own-file';
import {
  NearWords,
  type Sought,
  spellingsIn,
  type Vocabulary,
  vocabularyOf,
  wordsOfName,
} from '@/lib/support/spellings';
import { bareNamesIn } from '@/lib/text/name-parts';
import { withWords } from '@/lib/text/names';
import type { DraftClaim } from './claims';
import type { SourceSpelling } from './finding';

const MOST_SOURCES = 5;

const vocabularyOfTexts = (texts: string[]): Vocabulary =>
  vocabularyOf(texts.flatMap((text) => bareNamesIn(text, 'en')));

interface Lookup {
  vocabulary: Vocabulary;
  /** For a word of the draft, the source's words that are like it. */
  alike: Map<string, string[]>;
}

// A draft that is being edited asks about the same files, and mostly the same words, again and again.
const ofFiles = new WeakMap<OwnFile, Lookup>();

function lookUp(words: string[], file: OwnFile, near: () => NearWords): Lookup {
  const texts = (): string[] =>
    file.blocks.flatMap(({ text, places = [] }) => [
      text,
      ...new Set(places.flatMap(({ speaker }) => speaker ?? [])),
    ]);
  const known = ofFiles.get(file) ?? { vocabulary: vocabularyOfTexts(texts()), alike: new Map() };
  ofFiles.set(file, known);
  if (words.some((word) => !known.alike.has(word))) {
    const found = near().in(known.vocabulary);
    for (const word of words) known.alike.set(word, found.get(word) ?? []);
  }
  return known;
}

/** Gathers how sources spell the names of some claims. Each source is gone through once. */
export class SourceSpellings {
  private readonly sought = new Map<string, Map<string, Sought>>();
  private readonly found = new Map<string, SourceSpelling[]>();
  private nearWords: NearWords | undefined;

  constructor(claims: DraftClaim[], files: OwnFile[]) {
    for (const { name, declines } of claims.flatMap(({ names = [] }) => names))
      for (const word of wordsOfName(name))
        this.sought.set(word, (this.sought.get(word) ?? new Map()).set(name, { word, name, declines }));
    const words = [...this.sought.keys()];
    if (words.length > 0)
      for (const file of files)
        this.read(
          file.name,
          lookUp(words, file, () => this.near()),
        );
  }

  /** A page bears out any name, but corrects only those that a sentence which cites it has, in either spelling. */
  addPage(url: string, text: string, citedFor: Set<string>): void {
    if (this.sought.size === 0) return;
    const vocabulary = vocabularyOfTexts(text.split('\n'));
    this.read(url, { vocabulary, alike: this.near().in(vocabulary) }, citedFor);
  }

  add(spelling: SourceSpelling): void {
    const { name, word, as, sure, source } = spelling;
    const known = this.found.get(name) ?? [];
    const alike = known.filter((one) => one.word === word && one.as === as && one.sure === sure);
    if (alike.length < MOST_SOURCES && !alike.some((one) => one.source === source))
      this.found.set(name, [...known, spelling]);
  }

  of({ names = [] }: DraftClaim): SourceSpelling[] {
    return [...new Set(names.map(({ name }) => name))].flatMap((name) => this.found.get(name) ?? []);
  }

  private near(): NearWords {
    this.nearWords ??= new NearWords(this.sought.keys());
    return this.nearWords;
  }

  private read(source: string, { vocabulary, alike }: Lookup, only?: Set<string>): void {
    for (const [word, candidates] of alike)
      for (const sought of this.sought.get(word)?.values() ?? []) {
        const spellings = spellingsIn(vocabulary, candidates, sought).sort((a, b) => b.count - a.count);
        // A source that has both spellings speaks of two people.
        const own = spellings.find(({ as, sure }) => as === word && sure);
        for (const { as, sure } of own ? [own] : spellings)
          if (as === word || !only || only.has(sought.name) || only.has(withWords(sought.name, word, as)))
            this.add({ name: sought.name, word, as, sure, source });
      }
  }
}
