import { type Attrs, type NodeSpec, Schema } from 'prosemirror-model';
import type { Block, Place } from '@/lib/documents/block';
import { citesFile } from '@/lib/documents/file-names';
import { placeAttributes, placeIn } from '@/lib/documents/place';
import { placeText, unreadName } from '@/lib/review/wording';
import { webUrl } from '@/lib/text/links';

export const canCite = (url: string): boolean => Boolean(webUrl(url)) || citesFile(url);

const line = (tag: string, kind: string, rule: string): NodeSpec => ({
  group: 'block',
  content: 'inline*',
  defining: kind !== 'paragraph',
  toDOM: () => [tag, { class: `block-${kind}`, dir: 'auto' }, 0],
  parseDOM: [{ tag: rule, priority: kind === 'paragraph' ? 40 : 50 }],
});

const CITES = { url: {}, work: { default: null } };

function cited(element: HTMLElement): Attrs | false {
  const url = element.dataset.url ?? element.getAttribute('href') ?? '';
  return canCite(url) && { url, work: element.dataset.work };
}

const citing = ({ url, work }: Attrs): Attrs => ({ 'data-url': url, 'data-work': work, title: url });

/** All that a `Draft` holds, and no more. The parse rules are for text that is moved within the editor. */
export const schema = new Schema({
  nodes: {
    doc: { content: 'block+' },
    paragraph: line('p', 'paragraph', 'p'),
    heading: line('h2', 'heading', 'h1, h2, h3, h4, h5, h6'),
    item: line('p', 'item', 'p.block-item, li'),
    table: {
      group: 'block',
      content: 'row+',
      isolating: true,
      toDOM: () => ['table', { dir: 'auto' }, ['tbody', 0]],
      parseDOM: [{ tag: 'table' }],
    },
    row: { content: 'cell+', toDOM: () => ['tr', 0], parseDOM: [{ tag: 'tr' }] },
    cell: { content: 'inline*', isolating: true, toDOM: () => ['td', 0], parseDOM: [{ tag: 'td, th' }] },
    unread: {
      group: 'block',
      atom: true,
      attrs: { kind: {}, text: {} },
      toDOM: ({ attrs }) => [
        'div',
        { class: 'unread quiet', 'data-unread': attrs.kind, title: attrs.text },
        `[${unreadName(attrs as Block)}]`,
      ],
      parseDOM: [
        {
          tag: 'div[data-unread]',
          getAttrs: ({ dataset, title }) => ({ kind: dataset.unread, text: title }),
        },
      ],
    },
    text: { group: 'inline' },
    // A footnote's mark.
    note: {
      group: 'inline',
      inline: true,
      atom: true,
      attrs: CITES,
      toDOM: ({ attrs }) => ['sup', { class: 'cite', ...citing(attrs) }, '↗'],
      parseDOM: [{ tag: 'sup[data-url]', getAttrs: cited }],
    },
  },
  marks: {
    place: {
      attrs: { place: {} },
      toDOM({ attrs }) {
        const place: Place = attrs.place;
        const label = [placeText(place), place.speaker].filter(Boolean).join(' ');
        return ['span', { ...placeAttributes(place), 'data-place': label }];
      },
      parseDOM: [
        {
          tag: 'span[data-place]',
          getAttrs({ attributes }) {
            const place = placeIn(Object.fromEntries(Array.from(attributes, (one) => [one.name, one.value])));
            return place ? { place } : false;
          },
        },
      ],
    },
    link: {
      attrs: CITES,
      inclusive: false,
      toDOM: ({ attrs }) => ['a', { href: webUrl(attrs.url), ...citing(attrs) }],
      parseDOM: [{ tag: 'a', getAttrs: cited }],
    },
  },
});
