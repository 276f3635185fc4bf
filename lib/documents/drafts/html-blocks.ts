import { Parser } from 'htmlparser2';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import { isUnseen } from '../unseen';
import type { Block } from './draft';

/** Text that is set in one way. */
export interface Piece {
  text: string;
  href?: string;
  raised?: boolean;
}

export interface RawBlock {
  kind: Block['kind'];
  pieces: Piece[];
  /** What a link inside the document can call it. */
  ids: string[];
  /** It is in an `article` or `main` element. */
  inMain: boolean;
  /** It is in a side box, a footer or the like. */
  aside: boolean;
}

const BLOCKS = new Set(
  'address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table tr ul'.split(
    ' ',
  ),
);
const ASIDE_ROLES = ['navigation', 'contentinfo', 'complementary', 'banner'];
// Parsing slows with the square of the depth.
const DEEPEST = 512;

interface Scope extends Omit<RawBlock, 'pieces' | 'ids'>, Omit<Piece, 'text'> {
  unseen: boolean;
  /** That of the nearest block which has one. */
  id?: string;
}

function enter(outer: Scope, name: string, attributes: Record<string, string>): Scope {
  const { href, id, role = '', style = '' } = attributes;
  return {
    kind: /^h\d$/.test(name) ? 'heading' : name === 'li' ? 'item' : outer.kind,
    inMain: outer.inMain || name === 'article' || name === 'main',
    aside:
      outer.aside || name === 'aside' || name === 'footer' || ASIDE_ROLES.includes(role) || id === 'comments',
    unseen:
      outer.unseen || name === 'pre' || (name !== 'html' && name !== 'body' && isUnseen(name, attributes)),
    href: name === 'a' ? href?.trim() : outer.href,
    raised: outer.raised || name === 'sup' || /vertical-align:\s*super/i.test(style),
    id: (BLOCKS.has(name) && id) || outer.id,
  };
}

/** The blocks of text that a reader sees. Nothing is run or loaded. */
export function htmlBlocks(html: string): RawBlock[] {
  const blocks: RawBlock[] = [];
  const scopes: Scope[] = [{ kind: 'paragraph', inMain: false, aside: false, unseen: false }];
  let open: RawBlock | null = null;
  let ids: string[] = [];
  let afterBreak = false;

  function add(text: string): void {
    const { kind, inMain, aside, unseen, href, raised, id } = scopes.at(-1) as Scope;
    if (unseen || (!open && !text.trim())) return;
    if (!open) blocks.push({ kind, pieces: [], ids: id ? [id] : [], inMain, aside });
    open = blocks.at(-1) as RawBlock;
    for (const inner of ids) open.ids.push(inner);
    ids = [];
    afterBreak &&= !text.trim();
    const last = open.pieces.at(-1);
    if (last && last.href === href && last.raised === raised) last.text += text;
    else open.pieces.push({ text, href, raised });
  }

  new Parser({
    onopentag(name, attributes) {
      if (scopes.length > DEEPEST) throw new InputError(t('The markup is nested too deeply to be read.'));
      if (BLOCKS.has(name) || (name === 'br' && afterBreak)) open = null;
      else if (name === 'br' || name === 'td' || name === 'th') add(' ');
      if (name === 'br') afterBreak = true;
      const id = attributes.id ?? (name === 'a' ? attributes.name : undefined);
      if (id && !BLOCKS.has(name)) ids.push(id);
      scopes.push(enter(scopes.at(-1) as Scope, name, attributes));
    },
    onclosetag(name) {
      scopes.pop();
      if (BLOCKS.has(name)) open = null;
    },
    ontext: add,
  }).end(html);
  return blocks;
}
