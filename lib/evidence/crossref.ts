import PQueue from 'p-queue';
import * as z from 'zod/mini';
import { CheckError } from '@/lib/check/errors';
import { oneLine } from '@/lib/text/one-line';
import { fetchJson, listOf, optionalText, withoutMarkup } from './sources/http';
import { Pace } from './sources/pace';

export interface CrossrefConfig {
  url: string;
  contact?: string;
}

export interface Notice {
  kind: 'retraction' | 'partial-retraction' | 'concern' | 'correction';
  doi?: string;
  /** As much of year, month and day as is known. */
  date?: string;
}

export interface Work {
  title?: string;
  /** Its other titles, its journal and its authors, which a reference names too. */
  alsoCalled: string[];
  notices: Notice[];
}

const WITHIN_MS = 15_000;
// Crossref's limits for anyone: one request at a time, and five a second. They hold for all reviews together.
const queue = new PQueue({ concurrency: 1 });
const pace = new Pace(1, 210);

const KINDS = new Map<string | undefined, Notice['kind']>([
  ['retraction', 'retraction'],
  ['withdrawal', 'retraction'],
  ['removal', 'retraction'],
  ['partial_retraction', 'partial-retraction'],
  ['expression_of_concern', 'concern'],
  ['correction', 'correction'],
  ['corrigendum', 'correction'],
  ['erratum', 'correction'],
]);

const texts = z.catch(listOf(z.string()), []);
const updateSchema = z.object({
  type: z.string(),
  DOI: optionalText,
  source: optionalText,
  updated: z.catch(z.optional(z.object({ 'date-parts': z.array(z.array(z.number())) })), undefined),
});
const workSchema = z.object({
  message: z.object({
    DOI: z.string(),
    title: texts,
    subtitle: texts,
    'original-title': texts,
    'container-title': texts,
    author: z.catch(listOf(z.object({ given: optionalText, family: optionalText, name: optionalText })), []),
    'updated-by': z.optional(listOf(updateSchema)),
    'update-to': z.optional(listOf(updateSchema)),
  }),
});
const agencySchema = z.object({
  message: z.object({ agency: z.object({ id: z.string(), label: optionalText }) }),
});

type Update = z.infer<typeof updateSchema>;

const kindOf = ({ type }: Update): Notice['kind'] | undefined =>
  KINDS.get(type.toLowerCase().replace(/[ -]/g, '_'));
const dateOf = ({ updated }: Update): string | undefined =>
  updated?.['date-parts'][0]?.map((part) => String(part).padStart(2, '0')).join('-');

function noticesOf(work: z.infer<typeof workSchema>['message']): Notice[] {
  const { DOI: own, title, 'updated-by': updates = [], 'update-to': updated = [] } = work;
  const retractsOrIsRetracted = (update: Update): boolean =>
    kindOf(update) === 'retraction' && update.DOI?.toLowerCase() !== own.toLowerCase();
  // Some publishers record a retraction in both directions, or on the notice as well.
  const isNotice =
    updated.some(retractsOrIsRetracted) &&
    !/^(?:retracted|withdrawn|removed)\b/i.test(title[0] ?? '') &&
    !updates.some((update) => retractsOrIsRetracted(update) && update.source === 'retraction-watch');
  const isUndone = (retraction: Update): boolean =>
    updates.some(
      (update) => update.type === 'reinstatement' && (dateOf(update) ?? '') > (dateOf(retraction) ?? ''),
    );
  // The publisher and Retraction Watch often report the same notice.
  const notices = new Map<Notice['kind'], Notice>();
  for (const update of updates) {
    const kind = kindOf(update);
    if (!kind || notices.has(kind) || (kind === 'retraction' && (isNotice || isUndone(update)))) continue;
    notices.set(kind, { kind, doi: update.DOI, date: dateOf(update) });
  }
  return [...notices.values()];
}

/** Null for a 404. */
async function ask<Shape extends z.ZodMiniType>(
  { url: base, contact }: CrossrefConfig,
  [doi, route]: [string, string],
  shape: Shape,
  signal: AbortSignal,
): Promise<z.infer<Shape> | null> {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/works/${encodeURIComponent(doi.toWellFormed())}${route}`;
  if (contact && !contact.includes('://')) url.searchParams.set('mailto', contact);
  try {
    return await queue.add(() =>
      fetchJson(
        url,
        shape,
        { signal, offClock: (waiting) => waiting },
        {
          pace,
          withinMs: WITHIN_MS,
          referrerPolicy: 'no-referrer',
          cache: 'no-store',
          meaningOf: (status) => status !== 429 && status < 500 && 'crossref-refused',
        },
      ),
    );
  } catch (error) {
    if (error instanceof CheckError && error.failure.params.status === 404) return null;
    throw error;
  }
}

/** Null if Crossref has no record of it, as for any DOI of another registry. */
export async function workOf(doi: string, config: CrossrefConfig, signal: AbortSignal): Promise<Work | null> {
  const work = (await ask(config, [doi, ''], workSchema, signal))?.message;
  if (!work) return null;
  const plain = (text: string): string => oneLine(withoutMarkup(text));
  const [title, ...others] = work.title;
  const authors = work.author.flatMap(({ given, family, name }) => [given, family, name]).join(' ');
  return {
    title: title && plain([title, ...work.subtitle.slice(0, 1)].join(': ')),
    alsoCalled: [...others, ...work['original-title'], ...work['container-title'], authors].map(plain),
    notices: noticesOf(work),
  };
}

/** Null if no registry has it. */
export async function registryOf(
  doi: string,
  config: CrossrefConfig,
  signal: AbortSignal,
): Promise<{ id: string; label?: string } | null> {
  return (await ask(config, [doi, '/agency'], agencySchema, signal))?.message.agency ?? null;
}
