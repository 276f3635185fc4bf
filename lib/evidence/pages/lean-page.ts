import { escapeUTF8 } from 'entities';
import { Parser } from 'htmlparser2';
import { CheckError } from '@/lib/check/errors';
import { isUnseen } from '@/lib/documents/unseen';
import { shifted } from '@/lib/text/superscripts';

const KEPT = new Set(
  'a article aside blockquote br caption dd div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header hr li main ol p pre section table tbody td tfoot th thead tr ul'.split(
    ' ',
  ),
);
// A whole page may stand in a form, which Readability would drop.
const AS_DIV = new Set('address center details dialog fieldset form hgroup legend menu summary'.split(' '));
// What Readability goes by.
const KEPT_ATTRIBUTES = ['class', 'id', 'role', 'href', 'itemprop', 'rel'];
const DATE_NAME = /^(?:article:published_time|datepublished|date|dc\.date|dcterms\.created|pubdate)$/i;
// Parsing slows with the square of the depth, and so does Readability.
const DEEPEST_PARSED = 512;
const DEEPEST_KEPT = 40;
const MOST_ELEMENTS = 100_000;

export interface LeanPage {
  xml: string;
  elements: number;
  date?: string;
}

function attributesOf(attributes: Record<string, string>, names: string[]): string {
  return names.map((name) => (attributes[name] ? ` ${name}="${escapeUTF8(attributes[name])}"` : '')).join('');
}

/** Any HTML as well-formed XML that holds its metadata and the blocks of text that a reader sees. */
export function leanPage(html: string): LeanPage {
  const head: string[] = [];
  const body: string[] = [];
  const closers: (() => unknown)[] = [];
  /** Where text goes now: nowhere inside what is unseen. */
  let out: string[] | null = body;
  let [depth, elements] = [0, 0];
  let date: string | undefined;

  function divert(target: string[] | null, then?: () => void): () => void {
    const outer = out;
    out = target;
    return () => {
      out = outer;
      then?.();
    };
  }

  /** A footnote's mark is dropped, and a power is raised, so that neither joins the number before it. */
  function openRaised(): () => void {
    const inner: string[] = [];
    return divert(inner, () => {
      const text = inner.join('').trim();
      const isNumber = /^[-−]?[\d\s,–-]+$/.test(text);
      const afterPunctuation = /(?:[.,:!?”»]|&quot;)$/.test(out?.at(-1)?.slice(-6) ?? '');
      if (!/^\[|<a\b/.test(text) && !(isNumber && afterPunctuation))
        out?.push(isNumber ? shifted(text, 'raised') : text);
    });
  }

  function open(name: string, attributes: Record<string, string>): (() => unknown) | undefined {
    const target = out;
    if (!target) return;
    if (name === 'meta') {
      const label = attributes.property ?? attributes.name ?? attributes.itemprop ?? '';
      if (DATE_NAME.test(label)) date ??= attributes.content;
      if (/title$/i.test(label))
        head.push(`<meta${attributesOf(attributes, ['name', 'property', 'content'])}/>`);
    }
    if (name === 'title' || (name === 'script' && attributes.type === 'application/ld+json')) {
      head.push(`<${name}${attributesOf(attributes, ['type'])}>`);
      return divert(head, () => head.push(`</${name}>`));
    }
    // Some pages hide their whole body until a script has run.
    if (name !== 'html' && name !== 'body' && isUnseen(name, attributes)) return divert(null);
    if (name === 'sup') return openRaised();
    const tag = KEPT.has(name) ? name : AS_DIV.has(name) && 'div';
    if (!tag) return;
    if (++elements > MOST_ELEMENTS) return divert(null);
    if (depth >= DEEPEST_KEPT) {
      const gap = tag === 'a' ? '' : '<br/><br/>';
      target.push(gap);
      return () => target.push(gap);
    }
    depth++;
    target.push(`<${tag}${attributesOf(attributes, KEPT_ATTRIBUTES)}>`);
    return () => {
      depth--;
      target.push(`</${tag}>`);
    };
  }

  new Parser({
    onopentag(name, attributes) {
      if (closers.length >= DEEPEST_PARSED) throw new CheckError('page-no-text');
      closers.push(open(name, attributes) ?? (() => undefined));
    },
    onclosetag: () => closers.pop()?.(),
    ontext: (text) => out?.push(escapeUTF8(text)),
  }).end(html);
  return { xml: `<html><head>${head.join('')}</head><body>${body.join('')}</body></html>`, elements, date };
}
