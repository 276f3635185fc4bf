export const SOURCE_ENDINGS = ['pdf', 'docx', 'html', 'htm', 'txt', 'md', 'csv', 'tsv', 'vtt', 'srt'];

const FILE_NAME = new RegExp(
  String.raw`[^\s"“”‘:;,/\\[\]][^"“”‘:;,/\\[\]\n]{0,120}?\.(?:${SOURCE_ENDINGS.join('|')})(?![\p{L}\p{N}])`,
  'giu',
);

/** The files that a note names. A name may have spaces, so each comes with the words before it. */
export const writtenFileNames = (text: string): string[] =>
  text.replace(/\S+:\/\/\S+|\bwww\.\S+/g, ',').match(FILE_NAME) ?? [];

/** Whether a draft cites a file by this, and no web page. */
export const citesFile = (url: string): boolean =>
  !/^(?:https?|ftp):|^\/\//i.test(url) && writtenFileNames(url.replace(/^file:\/*/i, '')).length > 0;

/** Its words in small letters, with an address's escapes undone. */
function spaced(text: string): string {
  const plain = new URLSearchParams(`name=${text.replaceAll('&', ' ')}`).get('name') ?? '';
  return ` ${(
    plain
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(' ')}`;
}

/** Which of the files a citation names, whatever its letter case, folder or page. The longest name wins. */
export function fileNamedBy<File extends { name: string }>(url: string, files: File[]): File | undefined {
  const written = spaced(url.replace(/(\.\w+)#.*$/, '$1'));
  const baseOf = ({ name }: File): string => spaced(name.replace(/.*\//, ''));
  const named = files
    .filter((file) => written.endsWith(baseOf(file)))
    .sort((a, b) => baseOf(b).length - baseOf(a).length);
  return named.find(({ name }) => name.includes('/') && written.endsWith(spaced(name))) ?? named[0];
}
