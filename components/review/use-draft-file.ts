import { isArchive } from '@/lib/documents/archive';
import { assertDocumentSize } from '@/lib/documents/decode';
import type { Draft } from '@/lib/documents/drafts/draft';
import { readDraft } from '@/lib/documents/drafts/read-draft';
import { type TextFile, useTextFile } from '../files/use-text-file';

export const DRAFT_ENDINGS = '.docx,.pdf,.html,.htm,.md,.markdown,.txt,.vtt,.srt';

export async function bytesOf(file: File): Promise<Uint8Array> {
  assertDocumentSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Reads a file as a draft. A Word file's bytes come with it. */
export function useDraftFile(
  onDraft: (draft: Draft, docx: Uint8Array | undefined, name: string) => Promise<void>,
): TextFile {
  return useTextFile(async (bytes, name, { encoding }) => {
    // The only archive that is read as a draft is a DOCX, whatever its name.
    const docx = isArchive(bytes) ? bytes : undefined;
    return onDraft(await readDraft(bytes, name, { encoding }), docx, name);
  });
}
