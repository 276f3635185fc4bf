import { bracketedIn, type Reference } from '@/lib/text/brackets';
import { jsonField, jsonFields } from './json';
import { answerLines } from './text';
import { unwrap } from './unwrap';

const PAIR = /^(.{1,60}?)\s*(?:=>?|->|→|:|\s(?:refers to|means)\s)\s*(.+)$/;

const bare = (text: string): string => text.replace(/^[\s"“„«'‘[]+|[\s"”“»'’\].,;。]+$/g, '');

/** Reads the JSON form, or lines of "word = referent". A model that writes the brackets itself is read too, and nothing else of it is kept. */
export function readReferences(reply: string): Reference[] {
  const listed = jsonField(reply, 'references');
  const fields = Array.isArray(listed)
    ? listed.map((one) => ({ word: String(one?.word ?? ''), referent: String(one?.name ?? '') }))
    : jsonFields(unwrap(reply))?.map(({ name, value }) => ({ word: name, referent: value }));
  const references =
    fields ??
    answerLines(reply).flatMap((line) => {
      const [, word, referent] = PAIR.exec(line) ?? [];
      const bracketed = bracketedIn(line);
      return bracketed.length > 0 || !word || !referent
        ? bracketed
        : [{ word: bare(word), referent: bare(referent) }];
    });
  return references.slice(0, 20);
}
