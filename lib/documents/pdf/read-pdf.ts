import { getDocumentProxy } from 'unpdf';
import { element, type HtmlElement } from '../html/tree';
import { layOut } from './layout';
import { type Annotation, type Item, linesOf, textOf } from './lines';
import { marginLines, type Page } from './margins';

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

/** Rejects with PDF.js's error, whose `name` is `PasswordException` for a locked file. */
export async function readPdf(bytes: Uint8Array, mostCharacters: number): Promise<HtmlElement> {
  const options = { verbosity: 0, BinaryDataFactory: PackagedMaps, useWorkerFetch: false, maxImageSize: 1 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
  try {
    const [pages, drawn]: [Page[], Set<number>] = [[], new Set()];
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
    // A page with no text may be blank. One whose margin has text draws something anyway.
    for (const [at, lines] of bodies.entries()) {
      if (lines.length > 0) continue;
      const draws = pages[at]?.lines.length
        ? isIllustrated
        : (await (await pdf.getPage(at + 1)).getOperatorList()).fnArray.length > 0;
      if (draws) drawn.add(at + 1);
    }
    const scans = [...drawn].map((number) => element('img', [], { src: '#scan', alt: String(number) }));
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
