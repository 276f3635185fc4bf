import { concurrencyFor, isLasting, runBatch } from '@/lib/connect/batch';
import type { Checker } from '@/lib/connect/create-checker';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { assertAttachable, type OwnFile, readOwnFile } from '@/lib/documents/own-file';
import { claimsOf, type DraftClaim } from '@/lib/review/claims';
import type { Finding } from '@/lib/review/finding';
import { nameReader } from '@/lib/review/names';
import { reviewJob } from '@/lib/review/review';
import { failureText } from '@/lib/wording/failures';
import type { ReviewOptions, ReviewResult } from './caveat';
import { aboutFile } from './input';
import { reviewJson, unreadBeside } from './review-json';

async function readSources(sources: NonNullable<ReviewOptions['sources']>): Promise<OwnFile[]> {
  const contents = [...sources].map((source) => (source && 'bytes' in source ? source.bytes : source?.text));
  const isContent = (content: unknown): boolean =>
    typeof content === 'string' || content instanceof Uint8Array;
  if (!contents.every(isContent) || sources.some(({ name }) => typeof name !== 'string' || !name))
    throw new TypeError('Each source must be {name, bytes} or {name, text}.');
  assertAttachable(contents.map(({ length }) => length));
  const files: OwnFile[] = [];
  for (const [at, { name }] of sources.entries())
    files.push(await aboutFile(name, () => readOwnFile(contents[at] as string | Uint8Array, name)));
  return files;
}

/** A review of text that a program gives. It rejects if it is aborted, or the model could check nothing. */
export async function reviewText(
  text: string,
  checker: Checker,
  options: ReviewOptions,
): Promise<ReviewResult[]> {
  const {
    linksOnly,
    allowLoopback = false,
    signal: abort = new AbortController().signal,
    onProgress,
  } = options;
  const { concurrency = concurrencyFor(checker.endpoint) } = options;
  if (!Number.isInteger(concurrency) || concurrency < 1)
    throw new TypeError('The concurrency must be a whole number of at least 1.');
  const draft = draftOfText(text);
  const claims = (await claimsOf(draft)).filter(({ urls }) => !linksOnly || urls.length > 0);
  const files = await readSources(options.sources ?? []);
  const job = await reviewJob(claims, checker, { allowLoopback, files }, abort);
  const [findings, copies] = [new Map<DraftClaim, Finding>(), new Set<DraftClaim>()];
  job.onResult = (claim, finding, origin) => {
    findings.set(claim, finding);
    if (origin === 'copy') copies.add(claim);
  };
  const gaveUp = await runBatch(claims, job, { concurrency, abort, onProgress });
  abort.throwIfAborted();
  const failures = [...findings.values()].map(job.failureOf);
  const cause = gaveUp ?? failures.find((failure) => failure && isLasting(failure));
  if (cause && !failures.includes(null)) throw new Error(failureText(cause));
  const leftOut = unreadBeside(claims, draft, files);
  const namesIn = nameReader(claims);
  return claims.map((claim) => ({
    ...reviewJson(claim, findings.get(claim), checker, leftOut, namesIn),
    ...(copies.has(claim) && { usage: null }),
  }));
}
