import { unpackAll } from '@/lib/documents/archive';
import { childOf, childrenOf, elementsNamed, isOn, relationId } from '@/lib/documents/xml';

interface Relation {
  id?: string;
  /** The last word of its type, which is the same in strict and transitional files. */
  type?: string;
  path: string;
}

/** An XLSX file's parts, and how they refer to each other. It throws where the file is damaged. */
export class Workbook {
  readonly parts: Map<string, Uint8Array>;
  /** The sheets of cells, in the order of their tabs. A chart's tab is none. */
  readonly sheets: { name: string; path: string }[];
  /** Its dates count from 1904, and not from 1900. */
  readonly is1904: boolean;
  /** A reference need not have a part's capitals or percent escapes. */
  private readonly paths: Map<string, string>;
  private readonly relations: Relation[];

  constructor(bytes: Uint8Array) {
    this.parts = unpackAll(bytes);
    this.paths = new Map([...this.parts.keys()].map((path) => [keyOf(path, ''), path]));
    const main = this.relationsOf('').find(({ type }) => type === 'officeDocument')?.path ?? '';
    const [book] = elementsNamed(this.xml(main), 'workbook');
    if (!book) throw new Error('There is no workbook.');
    this.relations = this.relationsOf(main);
    this.is1904 = isOn(childOf(book, 'workbookPr')?.attributes.date1904);
    const byId = new Map(this.relations.map((relation) => [relation.id, relation]));
    this.sheets = childrenOf(childOf(book, 'sheets'), 'sheet').flatMap((sheet) => {
      const relation = byId.get(relationId(sheet));
      return relation?.type === 'worksheet' ? { name: sheet.attributes.name ?? '', path: relation.path } : [];
    });
    if (new Set(this.sheets.map(({ path }) => path)).size < this.sheets.length)
      throw new Error('Two sheets share a part.');
  }

  /** Encoding this text gives the part's bytes again. */
  xml(path: string): string {
    const part = this.parts.get(path);
    if (!part) throw new Error(`${path} is missing.`);
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(part);
  }

  /** Empty if the workbook has none. */
  shared(type: 'styles' | 'sharedStrings'): string {
    const path = this.relations.find((relation) => relation.type === type)?.path;
    return path && this.parts.has(path) ? this.xml(path) : '';
  }

  relationsOf(source: string): Relation[] {
    const list = this.paths.get(keyOf(source.replace(/[^/]*$/, '_rels/$&.rels'), ''));
    return elementsNamed(list ? this.xml(list) : '', 'Relationship')
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id, Type, Target = '' } }) => ({
        id: Id,
        type: Type?.split('/').at(-1),
        path: this.paths.get(keyOf(Target, source)) ?? Target,
      }));
  }
}

const keyOf = (target: string, source: string): string =>
  new URL(target, `file:///${source}`).pathname.toLowerCase();
