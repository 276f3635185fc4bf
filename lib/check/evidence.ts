/** Text that may bear on a claim, from a search or from the user. */
export interface Document {
  text: string;
  title?: string;
  url?: string;
}
