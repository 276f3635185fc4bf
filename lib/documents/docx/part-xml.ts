import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { escapeUTF8 } from 'entities';
import { t } from '@/lib/locale/translate';
import { InputError } from '../decode';
import { visitElements, type XmlElement } from '../xml';

export const WORD_NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
export const RELATION_TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
export const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const contentType = (name: string): string =>
  `application/vnd.openxmlformats-officedocument.wordprocessingml.${name}+xml`;

/** With a space for each character that XML cannot hold. */
export const escaped = (text: string): string =>
  escapeUTF8(text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, ' '));

/** A part's XML exactly as it is written, with its line ends and its byte-order mark. */
export class PartXml {
  readonly xml: string;
  readonly root: XmlElement;
  private readonly encoding: string;

  constructor(bytes: Uint8Array, rootName: string) {
    this.encoding = getBOMEncoding(bytes) ?? 'utf-8';
    this.xml = new TextDecoder(this.encoding, { ignoreBOM: true }).decode(bytes);
    const roots: XmlElement[] = [];
    const damaged = new InputError(t('The Word file is damaged, so it cannot take comments. Save it again.'));
    try {
      visitElements(this.xml, { [rootName]: (root) => void roots.push(root) });
    } catch {
      throw damaged;
    }
    if (!roots[0]) throw damaged;
    this.root = roots[0];
  }

  /** Strict OOXML has another than Word's usual files. */
  get namespace(): string {
    const { prefix, attributes } = this.root;
    return attributes[prefix ? `xmlns:${prefix.slice(0, -1)}` : 'xmlns'] ?? WORD_NAMESPACE;
  }

  /** One of Word's elements, under this part's prefix. Attributes need one even where elements have none. */
  tag(name: string, attributes: Record<string, string | number> = {}, inside = ''): string {
    const { prefix } = this.root;
    const written = Object.entries(attributes).map(
      ([key, value]) => ` ${key.includes(':') ? '' : prefix || 'w:'}${key}="${escaped(String(value))}"`,
    );
    if (!prefix && written.length > 0) written.unshift(` xmlns:w="${escaped(this.namespace)}"`);
    return `<${prefix}${name}${written.join('')}${inside ? `>${inside}</${prefix}${name}>` : '/>'}`;
  }

  /** `text` is XML already. */
  text(text: string, name = 't'): string {
    return this.tag(name, { 'xml:space': 'preserve' }, text);
  }

  /** The part with more at the end of its root. */
  appended(added: string): Uint8Array {
    const [{ xml }, { prefix, name, inside, end }] = [this, this.root];
    if (inside === end)
      return this.encoded(`${xml.slice(0, end - '/>'.length)}>${added}</${prefix}${name}>${xml.slice(end)}`);
    const at = xml.lastIndexOf('<', end - 1);
    return this.encoded(xml.slice(0, at) + added + xml.slice(at));
  }

  /** In the encoding that the part has. */
  encoded(xml: string): Uint8Array {
    if (this.encoding === 'utf-8') return new TextEncoder().encode(xml);
    const view = new DataView(new ArrayBuffer(2 * xml.length));
    for (let at = 0; at < xml.length; at++)
      view.setUint16(2 * at, xml.charCodeAt(at), this.encoding === 'utf-16le');
    return new Uint8Array(view.buffer);
  }
}
