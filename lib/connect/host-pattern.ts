/** Firefox ignores a pattern with a port, so access is asked for by host. */
export function hostPattern(url: string): string {
  if (url.endsWith('/*')) return url;
  const { protocol, hostname } = new URL(url);
  return `${protocol}//${hostname}/*`;
}
