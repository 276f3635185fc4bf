/** Unifies full-width forms and drops Markdown emphasis, so that patterns need one spelling. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\\boxed|[*_`#${}]/g, '')
    .replace(/[ \t]+/g, ' ');
}

export function toNumber(text: string): number {
  return Number(text.replace(',', '.').replace('−', '-'));
}
