import { getDocumentProxy } from 'unpdf';
import { element, type HtmlElement } from '../html/tree';
import { layOut } from './layout';
import { type Annotation, type Item, type Line, linesOf, textOf } from './lines';
import { marginLines, type Page } from './margins';

const LONGEST_STAMP = 200;
// PDF.js's number for the operator `cm`.
const TRANSFORM = 12;
const MAPS = '/node_modules/pdfjs-dist/cmaps/';
const characterMaps = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
});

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
  return fnArray.some(
    (operator, at) => lines.length === 0 || (operator === TRANSFORM && fills(argsArray[at])),
  );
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
    const isIllustrated = hasPicture(bytes);
    const scans: HtmlElement[] = [];
    for (const [at, { lines }] of pages.entries())
      if (
        (isIllustrated && lines.length > 0 && bodies[at]?.length === 0) ||
        (await isScan(pdf, at + 1, lines))
      )
        scans.push(element('img', [], { src: '#scan', alt: String(at + 1) }));
    const heads = new Map(
      [...margins].map((line) => [textOf(line).replace(/\d+/g, ''), element('p', [textOf(line)])]),
    );
    return element('body', [
      ...layOut(bodies),
      ...(scans.length === 0 && isIllustrated ? [element('img')] : scans),
      element(
        'footer',
        [...heads].flatMap(([words, head]) => (/\p{L}/u.test(words) ? head : [])),
      ),
    ]);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
