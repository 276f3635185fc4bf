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
import type { DraftClaim } from './claims';
import type { SourceSpelling } from './finding';

const MOST_SOURCES = 5;

const vocabularyOfTexts = (texts: string[]): Vocabulary =>
  vocabularyOf(texts.flatMap((text) => bareNamesIn(text, 'en')));

const ofFiles = new WeakMap<OwnFile, Vocabulary>();

function vocabularyOfFile(file: OwnFile): Vocabulary {
  const vocabulary =
    ofFiles.get(file) ??
    vocabularyOfTexts(
      file.blocks.flatMap(({ text, places = [] }) => [
        text,
        ...new Set(places.flatMap(({ speaker }) => speaker ?? [])),
      ]),
    );
  ofFiles.set(file, vocabulary);
  return vocabulary;
}

/** Gathers how sources spell the names of some claims. Each source is gone through once. */
export class SourceSpellings {
  private readonly sought = new Map<string, Map<string, Sought>>();
  private readonly found = new Map<string, SourceSpelling[]>();
  private readonly near: NearWords;

  constructor(claims: DraftClaim[], files: OwnFile[]) {
    for (const { name, declines } of claims.flatMap(({ names = [] }) => names))
      for (const word of wordsOfName(name))
        this.sought.set(word, (this.sought.get(word) ?? new Map()).set(name, { word, name, declines }));
    this.near = new NearWords(this.sought.keys());
    if (this.sought.size > 0) for (const file of files) this.read(file.name, vocabularyOfFile(file));
  }

  /** A page bears out any name, but corrects only those of the sentences that cite it. */
  addPage(url: string, text: string, citedFor: Set<string>): void {
    if (this.sought.size > 0) this.read(url, vocabularyOfTexts(text.split('\n')), citedFor);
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

  private read(source: string, vocabulary: Vocabulary, only?: Set<string>): void {
    for (const [word, candidates] of this.near.in(vocabulary))
      for (const sought of this.sought.get(word)?.values() ?? []) {
        const spellings = spellingsIn(vocabulary, candidates, sought).sort((a, b) => b.count - a.count);
        // A source that has both spellings speaks of two people.
        const own = spellings.find(({ as, sure }) => as === word && sure);
        for (const { as, sure } of own ? [own] : spellings)
          if (as === word || !only || only.has(sought.name))
            this.add({ name: sought.name, word, as, sure, source });
      }
  }
}
