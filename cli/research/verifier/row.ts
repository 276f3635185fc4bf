import { readingText } from '@/lib/support/reading-text';

/** `unsupported` is neutral or contradicted, where it is not known which. */
export type Label = 'supported' | 'neutral' | 'contradicted' | 'unsupported';

export interface Row {
  /** A public set, or a kind of contrast pair. */
  set: string;
  text: string;
  claim: string;
  label: Label;
}

export interface Page {
  title: string;
  sentences: string[];
}

/** Pages as the model reads them. */
export function textOf(...pages: Page[]): string {
  return readingText(pages.flatMap(({ title, sentences }) => sentences.map((text) => ({ title, text }))));
}
