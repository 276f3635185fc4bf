import { escapeUTF8 } from 'entities';

// What XML cannot hold is written as _x001B_, and so text of that shape is escaped too.
const UNWRITABLE = /[^\P{Cc}\t\n]|[\ufffe\uffff]|_(?=x[\da-f]{4}_)/giu;

/** A cell that holds its own text, and so needs no change to the shared strings. It is never a formula. */
export function textCell(text: string, address: string, prefix = '', style?: string): string {
  const tag = `${prefix}c r="${address}"${style ? ` s="${escapeUTF8(style)}"` : ''}`;
  if (!text) return `<${tag}/>`;
  const written = text.replace(
    UNWRITABLE,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return `<${tag} t="inlineStr"><${prefix}is><${prefix}t xml:space="preserve">${escapeUTF8(written)}</${prefix}t></${prefix}is></${prefix}c>`;
}
