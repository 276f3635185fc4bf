/** A column's name in a spreadsheet: A for 0, AA for 26. */
export function columnLetters(index: number): string {
  return `${index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : ''}${String.fromCharCode(65 + (index % 26))}`;
}
