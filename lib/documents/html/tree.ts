import { Parser } from 'htmlparser2';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';

// Parsing slows with the square of the depth.
const DEEPEST = 512;

export type HtmlNode = HtmlElement | string;

export class HtmlElement {
  constructor(
    readonly localName: string,
    readonly attributes: Record<string, string> = {},
    readonly childNodes: HtmlNode[] = [],
  ) {}

  get children(): HtmlElement[] {
    return this.childNodes.filter((node) => typeof node !== 'string');
  }

  get textContent(): string {
    return this.childNodes.map((node) => (typeof node === 'string' ? node : node.textContent)).join('');
  }

  getAttribute(name: string): string | null {
    return this.attributes[name] ?? null;
  }

  /** The elements inside it for which `holds`, in order. */
  all(holds: (element: HtmlElement) => unknown, found: HtmlElement[] = []): HtmlElement[] {
    for (const child of this.children) {
      if (holds(child)) found.push(child);
      child.all(holds, found);
    }
    return found;
  }
}

export const element = (
  name: string,
  children: HtmlNode[] = [],
  attributes: Record<string, string> = {},
): HtmlElement => new HtmlElement(name, attributes, children);

/** Nothing is run or loaded. */
export function parseHtml(html: string, xmlMode = false): HtmlElement {
  const root = element('div');
  const open = [root];
  new Parser(
    {
      onopentag(name, attributes) {
        if (open.length > DEEPEST) throw new InputError(t('The markup is nested too deeply to be read.'));
        const opened = element(name, [], attributes);
        open.at(-1)?.childNodes.push(opened);
        open.push(opened);
      },
      onclosetag: () => open.pop(),
      ontext: (text) => open.at(-1)?.childNodes.push(text),
    },
    { xmlMode },
  ).end(html);
  return root;
}
