import type { SavedSheet } from '@/lib/storage/saved-sheets';

export const titleOf = ({ fileName, sheetName }: SavedSheet): string =>
  sheetName ? `${fileName} (${sheetName})` : fileName;
