// Spreadsheets pass over white space before a formula, and some read full-width signs as well.
export const FORMULA = /^(?:[\t\r\n]|[\s\p{C}]*[=+\-@＝＋－＠])/u;
