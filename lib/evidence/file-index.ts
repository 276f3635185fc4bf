import MiniSearch from 'minisearch';
import type { Place } from '@/lib/documents/block';
import type { OwnFile } from '@/lib/documents/own-file';
import { placeAt } from '@/lib/documents/place';
import { termMaker, wordsIn } from '@/lib/text/words';
import { BM25 } from './ranking';
import { piecesOf } from './sentence-passages';

/** A sentence or a table's row of an attached file. */
export interface FileSentence {
  file: OwnFile;
  /** Its block's place in the file. */
  block: number;
  text: string;
  place?: Place;
}

const MOST_HITS = 16;
const MOST_FILES = 2;
// Of the best sentence's score, for another file to be read too.
const RIVAL = 0.6;
// On each side of a hit: enough to say who "she" is, and who is speaking.
const NEIGHBOURS = 2;

/** The sentences of a draft's files, indexed once, by BM25 over stems. */
export class FileIndex {
  private readonly sentences: FileSentence[];
  private readonly index: MiniSearch;

  constructor(
    private readonly files: OwnFile[],
    language: string,
  ) {
    this.sentences = files.flatMap((file) =>
      file.blocks.flatMap((whole, block) =>
        piecesOf(whole).map(({ text, start }) => ({ file, block, text, place: placeAt(whole, start) })),
      ),
    );
    this.index = new MiniSearch({ fields: ['text'], tokenize: wordsIn, processTerm: termMaker(language) });
    // A speaker is named once, and not in each of their sentences.
    this.index.addAll(
      this.sentences.map(({ text, place }, id) => ({ id, text: `${place?.speaker ?? ''} ${text}` })),
    );
  }

  /** For the one or two files that speak most of `query`: its best sentences with their neighbours, in its own order. */
  shortlist(query: string, among: OwnFile[] = this.files): FileSentence[][] {
    const hits = this.index
      .search(query, { bm25: BM25 })
      .map(({ id, score }) => ({ at: id as number, file: (this.sentences[id] as FileSentence).file, score }))
      .filter(({ file }) => among.includes(file));
    const rivals = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) * RIVAL);
    return [...new Set(rivals.map(({ file }) => file))].slice(0, MOST_FILES).map((file) => {
      const places = hits
        .filter((hit) => hit.file === file)
        .slice(0, MOST_HITS)
        .flatMap(({ at }) => Array.from({ length: 2 * NEIGHBOURS + 1 }, (_, step) => at + step - NEIGHBOURS));
      return [...new Set(places)]
        .sort((a, b) => a - b)
        .flatMap((at) => (this.sentences[at]?.file === file ? (this.sentences[at] as FileSentence) : []));
    });
  }
}
