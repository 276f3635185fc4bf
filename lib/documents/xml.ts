import { Parser } from 'htmlparser2';

const DEEPEST = 100;

/** Names have no namespace prefix, since each program chooses its own. */
export interface XmlElement {
  name: string;
  /** With its colon, or empty. */
  prefix: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
  /** Offsets in the XML. In `<a/>`, `inside` equals `end`. */
  start: number;
  inside: number;
  end: number;
}

type Visitor = (element: XmlElement, parent?: XmlElement) => void;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/**
 * Visits each outermost element that has a visitor, under `name` or `parent/name`, with all that it holds.
 * The rest is not kept, so a sheet needs the memory of one row. Throws if an element is left open.
 */
export function visitElements(xml: string, visitors: Record<string, Visitor>): void {
  const open: XmlElement[] = [];
  const byName = new Map(Object.entries(visitors));
  let kept: XmlElement | undefined;
  let visit: Visitor | undefined;
  const tagEnd = (): number => xml.indexOf('>', parser.endIndex) + 1;
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = localName(tag);
        const element: XmlElement = {
          name,
          prefix: tag.slice(0, -name.length),
          attributes,
          children: [],
          text: '',
          start: xml.lastIndexOf('<', parser.endIndex),
          inside: tagEnd(),
          end: 0,
        };
        if (kept) open.at(-1)?.children.push(element);
        else {
          visit = byName.get(name) ?? byName.get(`${open.at(-1)?.name}/${name}`);
          kept = visit && element;
        }
        if (open.push(element) > DEEPEST) throw new Error('The XML is nested too deeply.');
      },
      ontext(text) {
        if (kept) (open.at(-1) as XmlElement).text += text;
      },
      onclosetag(_tag, isImplied) {
        const element = open.pop() as XmlElement;
        const isEmptyTag = xml[element.inside - 2] === '/';
        if (isImplied && !isEmptyTag) throw new Error(`<${element.name}> is not closed.`);
        element.end = isEmptyTag ? element.inside : tagEnd();
        if (element !== kept) return;
        kept = undefined;
        visit?.(element, open.at(-1));
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

export function elementsNamed(xml: string, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  visitElements(xml, { [name]: (element) => void found.push(element) });
  return found;
}

export const childOf = (element: XmlElement | undefined, name: string): XmlElement | undefined =>
  element?.children.find((child) => child.name === name);

export const childrenOf = (element: XmlElement | undefined, name: string): XmlElement[] =>
  element?.children.filter((child) => child.name === name) ?? [];

export const isOn = (value?: string): boolean => value === '1' || value === 'true';

/** The `r:id` by which an element names another part. */
export const relationId = ({ attributes }: XmlElement): string | undefined =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
