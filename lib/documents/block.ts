/** A source that a block cites, by a mark at `at` in its text. */
export interface Reference {
  at: number;
  url: string;
  title: string;
}

/** A paragraph, an item of a list, or a row of a table. */
export interface TextBlock {
  text: string;
  /** The heading that it stands under. */
  heading?: string;
  /** A row holds its labels, and is not split into sentences. */
  isRow?: boolean;
  references?: Reference[];
}
