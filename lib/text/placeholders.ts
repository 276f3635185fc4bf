const PLACEHOLDER = /\{ ?([a-z]\w*) ?\}/gi;

/** "{Date}" and "{ date }" become "{date}". Other braces stay. */
export function tidyPlaceholders(template: string, known: string[]): string {
  return template.replace(PLACEHOLDER, (whole, name: string) =>
    known.includes(name.toLowerCase()) ? `{${name.toLowerCase()}}` : whole,
  );
}

export function unknownPlaceholders(template: string, known: string[]): string[] {
  return [...template.matchAll(PLACEHOLDER)]
    .filter(([, name = '']) => !known.includes(name.toLowerCase()))
    .map(([whole]) => whole);
}
