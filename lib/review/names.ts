import type { OwnFile } from '@/lib/documents/own-file';
import type { Mention } from '@/lib/support/mentions';
import { wordsOfName } from '@/lib/support/spellings';
import { isA, taggedWords } from '@/lib/text/grammar';
import { plainWebUrl } from '@/lib/text/links';
import { bareNamesIn, isListedAs, isPlainWord } from '@/lib/text/name-parts';
import { withWords } from '@/lib/text/names';
import { speakerIn, speakerOf } from '@/lib/text/speakers';
import type { DraftClaim } from './claims';
import type { SourceSpelling } from './finding';
import { spellingsOf, wrongWordsOf } from './misspellings';
import { SourceSpellings } from './source-spellings';
import type { Entry } from './standing';

/** A person or body in one sentence. */
export interface NameInSentence {
  /** In full and spelt rightly, so that it is the same in every sentence. */
  name: string;
  /** Null where the sentence only says "she". */
  written: string | null;
  misspelt: boolean;
  sources: { url: string; spelling: string }[];
  quotations: string[];
}

/** A person or body in the whole draft. */
export interface ListedName {
  name: string;
  inDraft: { spelling: string; count: number; misspelt: boolean }[];
  inSources: { spelling: string; urls: string[] }[];
  quotations: string[];
}

/** The entries, each with what the files and all the pages read so far say of its names. It needs no model. */
export function withSpellings<One extends Entry>(entries: One[], files: OwnFile[]): One[] {
  const gathered = new SourceSpellings(
    entries.map(({ claim }) => claim),
    files,
  );
  for (const { finding } of entries)
    for (const spelling of finding?.spellings ?? []) if (plainWebUrl(spelling.source)) gathered.add(spelling);
  return entries.map((entry) => ({ ...entry, spellings: gathered.of(entry.claim) }));
}

/** Each source that has the name's last word, with as much of the name as it has. */
function sourcesOf(name: string, spellings: SourceSpelling[]): NameInSentence['sources'] {
  const words = wordsOfName(name);
  const all = spellings.filter((one) => one.name === name);
  // Beside a word that is spelt otherwise, the rest of the name is not sure by itself.
  const differing = new Set(all.flatMap(({ word, as, source }) => (as === word ? [] : source)));
  const own = all.filter(({ sure, source }) => sure || differing.has(source));
  return [...new Set(own.map(({ source }) => source))].flatMap((url) => {
    const found = words.map((word) => own.find((one) => one.source === url && one.word === word));
    const last = found.at(-1);
    if (!last || (!found.every(Boolean) && words.some(isPlainWord))) return [];
    const whole = found.reduce((text, one) => (one ? withWords(text, one.word, one.as) : text), name);
    return { url, spelling: found.every(Boolean) ? whole : last.as };
  });
}

function isPersonOrBody({ name, opens }: Mention): boolean {
  const words = wordsOfName(name);
  if (opens || (words.length === 1 && isPlainWord(name) && !isListedAs(name, 'Organization'))) return false;
  const tagged = taggedWords(`by ${name}`).slice(1);
  return !tagged.every((word) => isA(word, 'Place', 'Date', 'Demonym'));
}

/** Each quotation under the claim in which it starts, with the name that the draft gives it to. */
function speakersOf(claims: DraftClaim[]): (claim: DraftClaim) => { speaker: string; quotation: string }[] {
  const starts = new Map<DraftClaim, number>();
  let whole = '';
  for (const [at, claim] of claims.entries()) {
    whole += at === 0 ? '' : claims[at - 1]?.block === claim.block ? ' ' : '\n\n';
    starts.set(claim, whole.length);
    whole += claim.text;
  }
  return (claim) =>
    claim.quotations.flatMap((quotation) => {
      const start = starts.get(claim) ?? 0;
      const at = whole.slice(start, start + claim.text.length + 40).indexOf(quotation.slice(0, 40));
      if (at < 0 || at >= claim.text.length) return [];
      const around = (): string | null => {
        const { name, isGuess, from, tag } = speakerOf(whole, start + at);
        // Somebody who was named since may be the one who is meant.
        const since = bareNamesIn(whole.slice(from, start), 'en');
        if (since.some(({ text }) => !name?.includes(text) && !tag.includes(text))) return null;
        // A few words in marks are as often a term as somebody's words.
        return isGuess || quotation.split(' ').length < 4 ? null : name;
      };
      const speaker = speakerIn(claim.text) ?? around();
      return speaker ? { speaker, quotation } : [];
    });
}

/** Gives the names of a draft's entries. They must come in order, since "she said" looks back. */
export function nameReader(claims: DraftClaim[]): (entry: Entry) => NameInSentence[] {
  const quotedIn = speakersOf(claims);
  const isListed = new Map<string, boolean>();
  const lastNamed = new Map<string, string>();
  return (entry) => {
    const [spellings, quoted] = [spellingsOf(entry), quotedIn(entry.claim)];
    const named = (entry.claim.names ?? []).map((mention) => {
      const { name, written } = mention;
      const wrong = wrongWordsOf(mention, spellings);
      const right = wrong.reduce((text, { word, as }) => withWords(text, word, as), name);
      lastNamed.set(written, right);
      if (!isListed.has(name)) isListed.set(name, isPersonOrBody(mention));
      const misspelt = wrong.some(({ word }) => written.includes(word));
      const own: NameInSentence = {
        name: right,
        written,
        misspelt,
        sources: sourcesOf(name, spellings),
        quotations: [],
      };
      return { own, isShown: misspelt || Boolean(mention.rivals ?? isListed.get(name)) };
    });
    for (const { speaker, quotation } of quoted) {
      const bare = bareNamesIn(speaker, 'en')[0]?.text ?? speaker;
      const name = lastNamed.get(bare) ?? bare;
      if (!named.some(({ own }) => own.name === name))
        named.push({
          own: { name, written: null, misspelt: false, sources: [], quotations: [] },
          isShown: true,
        });
      named.find(({ own }) => own.name === name)?.own.quotations.push(quotation);
    }
    return named.flatMap(({ own, isShown }) => (isShown || own.quotations.length > 0 ? own : []));
  };
}

/** Each person and body of the draft. Those with a misspelling come first, and the rest as they are first named. */
export function namesOf(entries: Entry[]): ListedName[] {
  const listed = new Map<string, ListedName>();
  for (const found of entries.flatMap(nameReader(entries.map(({ claim }) => claim)))) {
    const { name, written, misspelt, sources, quotations } = found;
    const one = listed.get(name) ?? { name, inDraft: [], inSources: [], quotations: [] };
    listed.set(name, one);
    const same = one.inDraft.find(({ spelling }) => spelling === written);
    if (same) same.count++;
    else if (written) one.inDraft.push({ spelling: written, count: 1, misspelt });
    for (const { url, spelling } of sources) {
      const urls = one.inSources.find((other) => other.spelling === spelling)?.urls;
      if (!urls) one.inSources.push({ spelling, urls: [url] });
      else if (!urls.includes(url)) urls.push(url);
    }
    one.quotations.push(...quotations);
  }
  const isWrong = ({ inDraft }: ListedName): number => Number(inDraft.some(({ misspelt }) => misspelt));
  return [...listed.values()]
    .map((one) => ({ ...one, quotations: [...new Set(one.quotations)] }))
    .sort((a, b) => isWrong(b) - isWrong(a));
}
