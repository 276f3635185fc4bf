import { unpackAll } from '../archive';
import { decodeText } from '../decode';
import { type HtmlElement, parseHtml } from '../html/tree';

/** Without its prefix, which each writer may choose. */
export const nameOf = ({ localName }: HtmlElement): string => localName.slice(localName.indexOf(':') + 1);

export const childOf = (element: HtmlElement | undefined, name: string): HtmlElement | undefined =>
  element?.children.find((child) => nameOf(child) === name);

export const allNamed = (element: HtmlElement, name: string): HtmlElement[] =>
  element.all((inner) => nameOf(inner) === name);

export const attributeOf = (element: HtmlElement | undefined, name = 'val'): string | undefined =>
  Object.entries(element?.attributes ?? {}).find(([key]) => key === name || key.endsWith(`:${name}`))?.[1];

export const relationsPath = (path: string): string => path.replace(/[^/]*$/, '_rels/$&.rels');

/** A part of a Word file, with those that it refers to. */
export class Part {
  readonly root: HtmlElement;
  private readonly relations: Map<string | undefined, HtmlElement>;

  constructor(
    readonly files: Map<string, Uint8Array>,
    readonly path: string,
  ) {
    const xml = (name: string): HtmlElement =>
      parseHtml(decodeText(files.get(name) ?? new Uint8Array()), true);
    this.root = xml(path);
    const all = allNamed(xml(relationsPath(path)), 'Relationship');
    this.relations = new Map(all.map((relation) => [relation.attributes.Id, relation]));
  }

  static mainOf(bytes: Uint8Array): Part {
    const main = new Part(unpackAll(bytes), '').related('officeDocument', 'word/document.xml');
    if (!childOf(main.root, 'document')) throw new Error('The archive holds no Word document.');
    return main;
  }

  target(id: string | undefined): string | undefined {
    return this.relations.get(id)?.attributes.Target;
  }

  file(id: string | undefined): Uint8Array | undefined {
    return this.files.get(this.pathOf(this.target(id) ?? ''));
  }

  /** Every part of a type, such as `header`. */
  allRelated(type: string): Part[] {
    return [...this.relations.values()]
      .filter(({ attributes }) => attributes.Type?.split('/').at(-1) === type)
      .map(({ attributes }) => new Part(this.files, this.pathOf(attributes.Target ?? '')));
  }

  /** It is empty if the file has none. */
  related(type: string, usualName = `${type}.xml`): Part {
    return this.allRelated(type)[0] ?? new Part(this.files, this.pathOf(usualName));
  }

  private pathOf(target: string): string {
    return decodeURIComponent(new URL(target, `file:///${this.path}`).pathname.slice(1));
  }
}
