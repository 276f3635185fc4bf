import type { CitedPage } from '@/lib/check/interfaces';
import type { Block } from '@/lib/documents/block';
import { citesFile, fileNamedBy } from '@/lib/documents/file-names';
import type { OwnFile } from '@/lib/documents/own-file';
import { FileIndex, type FileSentence } from '@/lib/evidence/file-index';
import { wordsIn } from '@/lib/text/words';
import type { DraftClaim } from './claims';
import type { Citation, Finding } from './finding';

/** The parts of some files that bear on one sentence. */
export interface Excerpt {
  documents: CitedPage[];
  sentences: FileSentence[];
}

const FILLER = /, (?:u[mh]+|erm?|you know|I mean),(?= )| (?:u[mh]+|erm)\b,?/g;

function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** A label such as "Speaker 2", "Q" or a lone first name cannot rule a speaker out, so it counts only if the claim has it. */
function speakerName(label: string | undefined, claim: string): string | undefined {
  const name = label
    ?.replace(/\s*\(.*\)$/, '')
    .replace(/\p{Lu}{2,}/gu, (word) => word[0] + word.slice(1).toLowerCase());
  const words = wordsIn(name ?? '');
  return (words.length > 1 && !/\d/.test(name ?? '')) || wordsIn(claim).includes(words.join(' '))
    ? name
    : undefined;
}

/** One file's sentences, or one speaker's. What was said stands in quotation marks after its speaker, as in a report. */
function documentOf(sentences: FileSentence[], claim: string): CitedPage {
  const { file, place } = sentences[0] as FileSentence;
  const speaker = speakerName(place?.speaker, claim);
  const blocks = groupsOf(sentences, ({ block }) => block).map((own): Block => {
    const { kind, heading } = file.blocks[own[0]?.block ?? 0] as Block;
    return { kind, heading, text: own.map(({ text }) => text).join(' '), links: [] };
  });
  const said = (words: string): string => `${speaker ?? 'somebody'}: “${words.replace(/["“”]/g, '’')}”`;
  // A writer may quote speech with its fillers, or without them.
  const written = ({ text }: Block): string[] =>
    place?.seconds === undefined ? [text] : [...new Set([text, text.replace(FILLER, '')])].map(said);
  return {
    title: speaker ? `${speaker} said` : file.title,
    text: blocks.flatMap(written).join('\n\n'),
    blocks,
  };
}

/** Whether a sentence's finding may change when files are attached or removed. */
export const dependsOnFiles = ({ urls }: DraftClaim, finding?: Finding): boolean =>
  urls.length === 0 ||
  urls.some(citesFile) ||
  Boolean(finding?.citations.some(({ support }) => support === 'unreadable'));

// The review's page checks again and again with one list of files.
const INDEXES = new WeakMap<OwnFile[], FileIndex>();

/** The files that the user attached to a draft. */
export class OwnSources {
  constructor(
    readonly files: OwnFile[],
    private readonly language: string,
  ) {}

  named(url: string): OwnFile | undefined {
    return citesFile(url) ? fileNamedBy(url, this.files) : undefined;
  }

  /** From `file`, or else from those that speak most of the sentence. */
  excerpt({ text, quotations }: DraftClaim, file?: OwnFile): Excerpt {
    const index = INDEXES.get(this.files) ?? new FileIndex(this.files, this.language);
    INDEXES.set(this.files, index);
    const query = [text, ...quotations.filter((quotation) => !text.includes(quotation))].join(' ');
    const found = index.shortlist(query, file && [file]);
    const documents = found
      .flatMap((own) => groupsOf(own, ({ place }) => place?.speaker))
      .map((own) => documentOf(own, text));
    return { documents, sentences: found.flat() };
  }
}

const bare = (text: string): string => wordsIn(text).join(' ');

/** A finding on an excerpt, as one on each file that it quotes, with each quote's place. */
export function inFiles(citation: Citation, { sentences }: Excerpt): Citation[] {
  const known = sentences.map((sentence) => ({ sentence, own: bare(sentence.text) }));
  // A quote of several sentences has the place of its longest.
  const sentenceOf = (quote: string): FileSentence | undefined => {
    const words = bare(quote);
    const [longest] = known
      .filter(({ own }) => own && words.includes(own))
      .sort((a, b) => b.sentence.text.length - a.sentence.text.length);
    return (longest ?? known.find(({ own }) => own.includes(words)))?.sentence;
  };
  const quotes = citation.quotes.flatMap(({ text }) => {
    const found = sentenceOf(text);
    return found
      ? {
          file: found.file.name,
          quote: { text, link: found.file.name, place: { block: found.block, ...found.place } },
        }
      : [];
  });
  if (quotes.length === 0)
    return [{ ...citation, url: sentences[0]?.file.name ?? citation.url, attached: true, quotes: [] }];
  return groupsOf(quotes, ({ file }) => file).map((own, at) => ({
    ...(at === 0 ? citation : { support: citation.support, misquotes: [] }),
    url: own[0]?.file ?? '',
    attached: true,
    quotes: own.map(({ quote }) => quote),
  }));
}
