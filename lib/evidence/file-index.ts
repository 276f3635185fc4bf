import MiniSearch from 'minisearch';
import type { Block, Place } from '@/lib/documents/block';
import type { OwnFile } from '@/lib/documents/own-file';
import { placeAt } from '@/lib/documents/place';
import { termMaker, wordsIn } from '@/lib/text/words';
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
const BOOST = { text: 1, around: 0.4 };
const FILE_WEIGHT = 0.5;

/** The sentences of a draft's files, indexed once, by BM25 over stems. */
export class FileIndex {
  private readonly sentences: FileSentence[];
  private readonly bySentence: MiniSearch;
  private readonly byFile: MiniSearch;

  constructor(
    private readonly files: OwnFile[],
    language: string,
  ) {
    this.sentences = files.flatMap((file) =>
      file.blocks.flatMap((whole, block) =>
        piecesOf(whole).map(({ text, start }) => ({ file, block, text, place: placeAt(whole, start) })),
      ),
    );
    const words = { tokenize: wordsIn, processTerm: termMaker(language) };
    this.bySentence = new MiniSearch({ fields: ['text', 'around'], ...words });
    this.bySentence.addAll(this.sentences.map(({ text }, id) => ({ id, text, around: this.around(id) })));
    this.byFile = new MiniSearch({ fields: ['text'], ...words });
    this.byFile.addAll(
      files.map(({ title = '', blocks }, id) => ({
        id,
        text: [title, ...blocks.map(({ text }) => text)].join(' '),
      })),
    );
  }

  /** For the one or two files that speak most of `query`: its best sentences with their neighbours, in its own order. */
  shortlist(query: string, among: OwnFile[] = this.files): FileSentence[][] {
    const ofFiles = this.byFile.search(query);
    const weights = new Map(
      ofFiles.map(({ id, score }) => [this.files[id], (score / (ofFiles[0]?.score ?? 1)) ** FILE_WEIGHT]),
    );
    const hits = this.bySentence
      .search(query, { boost: BOOST, bm25: { k: 1.2, b: 0.5, d: 0.5 } })
      .map(({ id, score }) => {
        const { file } = this.sentences[id] as FileSentence;
        return { at: id as number, file, score: score * (weights.get(file) ?? 0) };
      })
      .filter(({ file }) => among.includes(file))
      .sort((a, b) => b.score - a.score);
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

  /** What a sentence takes for granted: its heading, its speaker and the sentence before. */
  private around(at: number): string {
    const [{ file, block, place }, before] = [this.sentences[at] as FileSentence, this.sentences[at - 1]];
    return [(file.blocks[block] as Block).heading, place?.speaker, before?.file === file && before.text]
      .filter(Boolean)
      .join(' ');
  }
}
