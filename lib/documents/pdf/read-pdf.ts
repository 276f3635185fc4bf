import { getDocumentProxy } from 'unpdf';
import { element, type HtmlElement } from '../html/tree';
import { layOut } from './layout';
import { type Annotation, type Item, type Line, linesOf, textOf } from './lines';
import { marginLines, type Page } from './margins';

const LONGEST_STAMP = 200;
// Operators, which only set the page up.
const MOST_IN_BLANK_PAGE = 20;
// PDF.js's number for the operator `cm`.
const TRANSFORM = 12;
const MAPS = '/node_modules/pdfjs-dist/cmaps/';
const characterMaps = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
});

// Node 20 lacks it, and PDF.js would then stop listing what a page draws at its first font.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length) {
  return this.slice(0, length);
};

/** Gives PDF.js the maps by which Chinese, Japanese and Korean fonts name their characters. They ship with Caveat. */
class PackagedMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const load = characterMaps[MAPS + filename];
    if (!load) throw new Error(`${filename} is not packaged.`);
    return Uint8Array.from(atob((await load()).split(',')[1] ?? ''), (byte) => byte.charCodeAt(0));
  }
}

/** A picture's dictionary is never compressed, so it is found without decoding any. */
const hasPicture = (bytes: Uint8Array): boolean =>
  /\/Subtype\s*\/Image\b/.test(new TextDecoder('latin1').decode(bytes));

/** A page that draws something and has no text, or has only a stamp beside a picture that fills much of it. */
async function isScan(
  pdf: Awaited<ReturnType<typeof getDocumentProxy>>,
  number: number,
  lines: Line[],
): Promise<boolean> {
  if (lines.map(textOf).join('').length > LONGEST_STAMP) return false;
  const page = await pdf.getPage(number);
  const [{ fnArray, argsArray }, [, , width = 0, height = 0]] = [await page.getOperatorList(), page.view];
  // A picture is a unit square that is scaled to its size.
  const fills = ([a = 0, b = 0, c = 0, d = 0]: number[]): boolean =>
    Math.abs(a * d - b * c) > (width * height) / 3;
  const isDrawn = lines.length === 0 && fnArray.length > MOST_IN_BLANK_PAGE;
  return isDrawn || fnArray.some((operator, at) => operator === TRANSFORM && fills(argsArray[at]));
}

/** Rejects with PDF.js's error, whose `name` is `PasswordException` for a locked file. */
export async function readPdf(bytes: Uint8Array, mostCharacters: number): Promise<HtmlElement> {
  const options = { verbosity: 0, BinaryDataFactory: PackagedMaps, useWorkerFetch: false, maxImageSize: 1 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
  try {
    const pages: Page[] = [];
    for (let number = 1, length = 0; number <= pdf.numPages && length <= 2 * mostCharacters; number++) {
      const page = await pdf.getPage(number);
      const [{ items }, annotations] = await Promise.all([page.getTextContent(), page.getAnnotations()]);
      const lines = linesOf(
        items as Item[],
        (annotations as Annotation[]).filter(({ url }) => url),
      );
      length += lines.map(textOf).join('').length;
      pages.push({ lines, height: page.view[3] ?? 0 });
      page.cleanup();
    }
    const margins = marginLines(pages);
    const bodies = pages.map(({ lines }) => lines.filter((line) => !margins.has(line)));
    const scans: HtmlElement[] = [];
    for (const [at, { lines }] of pages.entries())
      if (await isScan(pdf, at + 1, lines))
        scans.push(element('img', [], { src: '#scan', alt: String(at + 1) }));
    const heads = new Map(
      [...margins].map((line) => [textOf(line).replace(/\d+/g, ''), element('p', [textOf(line)])]),
    );
    return element('body', [
      ...layOut(bodies),
      ...(scans.length === 0 && hasPicture(bytes) ? [element('img')] : scans),
      element(
        'footer',
        [...heads].flatMap(([words, head]) => (/\p{L}/u.test(words) ? head : [])),
      ),
    ]);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
