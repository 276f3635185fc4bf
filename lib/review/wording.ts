import { type Block, isUnreadable, type Place } from '@/lib/documents/block';
import type { Draft } from '@/lib/documents/drafts/draft';
import type { OwnFile } from '@/lib/documents/own-file';
import { clockTime } from '@/lib/documents/place';
import { language, msg, t } from '@/lib/locale/translate';
import type { Misquote } from '@/lib/support/schema';
import { oneLine } from '@/lib/text/one-line';
import { failureText } from '@/lib/wording/failures';
import { headline } from '@/lib/wording/verdict';
import { faultText } from '@/lib/wording/warnings';
import type { Slip } from './arithmetic';
import { correctionOf } from './correction';
import type { Citation, Standing } from './finding';
import { archiveLink } from './linked-pages';
import { misspellingsOf } from './misspellings';
import type { ListedName } from './names';
import { paperNote } from './paper-note';
import { type Entry, isProblem, standingOf } from './standing';

const NAMES: Record<Standing, string> = {
  retracted: msg('The paper was retracted'),
  misattributed: msg('Somebody else said it'),
  misspelt: msg('A name is misspelt'),
  contradicted: msg('Contradicted'),
  misquoted: msg('The quotation differs'),
  arithmetic: msg('The sum is off'),
  'not-found': msg('Not found there'),
  partly: msg('Partly backed'),
  hedged: msg('The source is less sure'),
  unreadable: msg('Unreadable'),
  unsourced: msg('Unsourced'),
  'not-checked': msg('Not checked'),
  backed: msg('Backed'),
};

export const standingName = (standing: Standing): string => t(NAMES[standing]);

/** What one source comes to. A retracted paper's `partly` is for programs, and would mislead a reader. */
export const supportName = ({ support, paper }: Citation): string =>
  standingName(paper?.status === 'retracted' ? 'retracted' : support);

/** As in "page 3" or "00:12:05". */
export function placeText({ page, seconds }: Place = {}): string | null {
  if (page !== undefined) return t('page {page}', { page: String(page) });
  return seconds === undefined ? null : clockTime(seconds);
}

/** An address, or a file with the page, or the time and speaker, of its first quote. */
export function sourceText({ url, quotes: [first] }: Citation): string {
  return [url, placeText(first?.place), first?.place?.speaker].filter(Boolean).join(', ');
}

export const scansNote = ({ scans }: OwnFile): string =>
  t('These pages are scans, and were not read: {pages}.', { pages: scans.join(', ') });

export function slipText({ kind, stated, terms, result }: Slip): string {
  const figure = (value: number): string =>
    value
      .toLocaleString(language(), {
        maximumFractionDigits: kind === 'total' || kind === 'difference' ? 4 : kind === 'factor' ? 2 : 1,
      })
      .replace('-', '−');
  const [first, second] = terms.map((term) => term.toLocaleString(language()));
  const change = `(${second} − ${first}) ÷ ${first} = ${figure(result)}%`;
  const sum = {
    change,
    points: change,
    difference: `${second} − ${first} = ${figure(result)}`,
    total: `${terms.map(figure).join(' + ')} = ${figure(result)}`,
    share: `${first} ÷ ${second} = ${figure(result)}%`,
    factor: `${second} ÷ ${first} = ${figure(result)}`,
  }[kind];
  const said = t('The draft says “{stated}”, but {sum}.', { stated, sum });
  return kind === 'points' ? `${said} ${t('The difference is in percentage points.')}` : said;
}

export function misquoteText({ quotation, source }: Misquote): string {
  return source
    ? t('The draft quotes “{quotation}”, and the source has “{source}”.', { quotation, source })
    : t('The words “{quotation}” are not in the source.', { quotation });
}

/** A sentence for each misspelt name that no citation's note speaks of. */
export function spellingNotes(entry: Entry): string[] {
  const noted = entry.finding?.citations.flatMap(({ names = [] }) => names) ?? [];
  const notes = misspellingsOf(entry)
    .filter(({ word }) => !noted.some(({ code, claim }) => code === 'misspelt' && claim === word))
    .map(({ word, as, source }) =>
      source
        ? t('“{word}” is spelt “{as}” in {source}.', { word, as, source })
        : t('The draft more often spells “{word}” as “{as}”.', { word, as }),
    );
  return [...new Set(notes)];
}

export function spellingText({ spelling, count, misspelt }: ListedName['inDraft'][number]): string {
  const counted = count > 1 ? `${spelling} ×${count}` : spelling;
  return misspelt ? t('{name} (misspelt)', { name: counted }) : counted;
}

/** The list of names, for a terminal. */
export function namesText(names: ListedName[]): string[] {
  const lines = names.flatMap(({ name, inDraft, inSources, quotations }) => [
    `  ${name}`,
    ...[
      ...(inDraft.length > 0 ? [`${t('In the draft:')} ${inDraft.map(spellingText).join(', ')}`] : []),
      ...inSources.map(({ spelling, urls }) => `${t('In the sources:')} ${spelling} (${urls.join(', ')})`),
      ...quotations.map((quotation) => `“${quotation}”`),
    ].map((line) => `    ${oneLine(line)}`),
  ]);
  return lines.length > 0 ? [[t('Names and quotations'), ...lines].join('\n')] : [];
}

function pageNote({ names, support, part, hedge, failure, misquotes }: Citation): string | null {
  if (failure) return failureText(failure);
  if (names) return names.map(faultText).join(' ');
  if (hedge) return faultText({ code: 'hedged', hedge });
  if (part && misquotes.length === 0) return t('Not borne out: “{part}”.', { part });
  return support === 'partly' && misquotes.length === 0
    ? t('The source speaks of this, but Caveat could not confirm it. Compare them yourself.')
    : null;
}

/** What there is to say beside the name of its support. */
export function citationNote(citation: Citation): string | null {
  const { paper, failure, part, names, hedge } = citation;
  if (!paper) return pageNote(citation);
  // Its support then comes from Crossref's answer, and not from the page.
  const isSettled =
    paper.status === 'retracted' ||
    failure?.code === 'doi-missing' ||
    (paper.citedAs && !(failure || part || names || hedge));
  return [paperNote(paper), !isSettled && pageNote(citation)].filter(Boolean).join(' ') || null;
}

const UNREAD_PARTS: Partial<Record<Block['kind'], string>> = {
  picture: msg('A picture was not read'),
  object: msg('An embedded object was not read'),
  scan: msg('A scanned page was not read'),
  aside: msg('Left out as menus, margins or references'),
};

export const unreadName = ({ kind }: Block): string => t(UNREAD_PARTS[kind] ?? '');

const LONGEST_ASIDE = 300;

/** A part that was not read, for a terminal. */
export function unreadText(block: Block): string {
  const text = oneLine(block.text).replace(new RegExp(`^(.{${LONGEST_ASIDE}}).+`, 'u'), '$1…');
  return text ? `${unreadName(block)}: ${text}` : unreadName(block);
}

/** A part that could not be read is a problem. */
export function reviewSummary(entries: Entry[], draft: Draft = []): string {
  const standings = entries.filter(({ dismissed }) => !dismissed).map(standingOf);
  const count = (wanted: Standing): number => standings.filter((standing) => standing === wanted).length;
  const counts = {
    problems: standings.filter(isProblem).length + draft.filter(isUnreadable).length,
    backed: count('backed'),
    unsourced: count('unsourced'),
  };
  return [
    t('Problems: {problems}. Backed: {backed}. Unsourced: {unsourced}.', counts),
    count('not-checked') > 0 && `${t('Not checked: {count}', { count: count('not-checked') })}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** One finding, for a terminal. */
export function entryText(entry: Entry): string {
  const { claim, finding } = entry;
  const correction = correctionOf(entry);
  const isNear = finding?.standing === 'unsourced';
  const searched = finding?.citations.length === 0 && finding.check?.assessment;
  const details = [
    claim.slip && slipText(claim.slip),
    ...spellingNotes(entry),
    ...(finding?.citations ?? []).flatMap((citation) => [
      `${sourceText(citation)}: ${isNear ? t('The nearest passage:') : supportName(citation)}`,
      !isNear && citationNote(citation),
      ...citation.misquotes.map(misquoteText),
      citation.quotes[0] && `“${citation.quotes[0].text}”`,
      citation.support === 'unreadable' && archiveLink(citation.url),
    ]),
    correction && t('Suggested correction: {sentence}', { sentence: correction }),
    searched &&
      searched.basis !== 'no-evidence' &&
      `${headline(searched)}${searched.basis === 'memory' ? ', from memory' : ''}`,
    ...(searched ? searched.quotes.map(({ quote, url }) => quote && `“${quote}” ${url ?? ''}`) : []),
  ];
  return [
    `${standingName(standingOf(entry))}: ${claim.text}${claim.place ? ` (${placeText(claim.place)})` : ''}`,
    ...details.flatMap((line) => (line ? `  ${oneLine(line)}` : [])),
  ].join('\n');
}
