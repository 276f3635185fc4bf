import { Parser } from 'htmlparser2';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';

// Parsing slows with the square of the depth.
const DEEPEST = 512;

export class HtmlElement {
  readonly childNodes: (HtmlElement | string)[] = [];

  constructor(
    readonly localName: string,
    readonly attributes: Record<string, string> = {},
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

/** Nothing is run or loaded. */
export function parseHtml(html: string): HtmlElement {
  const root = new HtmlElement('div');
  const open = [root];
  new Parser({
    onopentag(name, attributes) {
      if (open.length > DEEPEST) throw new InputError(t('The markup is nested too deeply to be read.'));
      const element = new HtmlElement(name, attributes);
      open.at(-1)?.childNodes.push(element);
      open.push(element);
    },
    onclosetag: () => open.pop(),
    ontext: (text) => open.at(-1)?.childNodes.push(text),
  }).end(html);
  return root;
}
