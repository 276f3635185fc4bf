import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { readDraft } from '@/lib/documents/drafts/read-draft';
import { claimsOf } from '@/lib/review/claims';
import { withComments } from '@/lib/review/with-comments';

export const contradicted = (correction?, citation = {}) => ({
  check: null,
  standing: 'contradicted',
  correction,
  citations: [
    {
      url: 'https://example.org/record',
      support: 'contradicted',
      quotes: [{ text: 'The record says otherwise.', link: '' }],
      misquotes: [],
      ...citation,
    },
  ],
});

export const claimsIn = async (bytes, name = 'draft.docx') => claimsOf(await readDraft(bytes, name));

/** Reviews a file. `findingOf` gives each claim's finding, or nothing. */
export async function commented(original, findingOf = (_claim, _at) => contradicted(), name = 'draft.docx') {
  const draft = await readDraft(original, name);
  const claims = await claimsOf(draft);
  const entries = claims.map((claim, at) => ({ claim, finding: findingOf(claim, at) }));
  return { claims, bytes: await withComments({ draft, entries, original }) };
}

/**
 * A Word file, read without the product's reader. `rejected` is its text without Caveat's changes, and `formats` has
 * the formatting of each of those characters. A comment's `on` is the part of that text which it covers.
 */
export function readBack(bytes) {
  const file = { rejected: '', formats: [], inserted: [], deleted: [], comments: [], ids: [] };
  const [anchors, ranges, references] = [new Map(), new Set(), []];
  for (const [path, part] of Object.entries(unzipSync(bytes))) {
    if (!path.endsWith('.xml')) continue;
    const open = [];
    const inside = (name) => open.findLast((one) => one.name === name);
    const ours = (name) => open.some((one) => one.name === name && one.author === 'Caveat');
    let format = '';
    const handlers = {
      onopentag(tag, all) {
        const name = tag.split(':').at(-1);
        const { id, author } = Object.fromEntries(
          Object.entries(all).map(([key, value]) => [key.split(':').at(-1), value]),
        );
        if (name === 'r') format = '';
        if (open.at(-1)?.name === 'rPr' && open.at(-2).name === 'r') format += name;
        if (name === 'ins' && inside('ins')) throw new Error('An insertion is nested.');
        open.push({ name, author });
        if (/^(?:ins|del|comment|rPrChange|bookmarkStart)$/.test(name)) file.ids.push(id);
        if (name === 'comment') file.comments.push({ id, author, lines: [] });
        if (name === 'p' && inside('comment')) file.comments.at(-1).lines.push('');
        if (name === 'commentRangeStart') ranges.add(id) && anchors.set(id, '');
        if (name === 'commentRangeEnd') ranges.delete(id);
        if (name === 'commentReference') references.push(id);
      },
      ontext(text) {
        const { name } = open.at(-1) ?? {};
        if (name !== 't' && name !== 'delText') return;
        if ((name === 'delText') !== Boolean(inside('del')))
          throw new Error(`“${text}” is in a wrong element.`);
        if (inside('comment')) file.comments.at(-1).lines.push(file.comments.at(-1).lines.pop() + text);
        else if (ours('ins')) file.inserted.push({ text, format });
        else {
          if (ours('del')) file.deleted.push(text);
          file.rejected += text;
          file.formats.push(...Array(text.length).fill(format));
          for (const id of ranges) anchors.set(id, anchors.get(id) + text);
        }
      },
      onclosetag: () => open.pop(),
    };
    new Parser(handlers, { xmlMode: true }).end(
      new TextDecoder(part[0] === 0xff ? 'utf-16le' : 'utf-8').decode(part),
    );
  }
  if (ranges.size > 0) throw new Error('A comment has no end.');
  const comments = file.comments
    .filter(({ id, author }) => author === 'Caveat' && references.includes(id))
    .map(({ id, lines }) => ({ on: anchors.get(id), text: lines.join('\n') }));
  return { ...file, comments, deleted: file.deleted.join('') };
}

export const partOf = (bytes, path) => strFromU8(unzipSync(bytes)[path]);
