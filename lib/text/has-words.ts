/** A sum, such as "2 + 2 = 5", counts as words. */
export const hasWords = (text: string): boolean => /[\p{L}=<>]/u.test(text);
