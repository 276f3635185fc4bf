export const READABLE_TYPE = /^\s*(?:$|text\/(?:html|plain|markdown)\b|application\/xhtml\+xml\b)/i;

export interface Download {
  url: string;
  contentType: string;
  bytes: Uint8Array;
}
