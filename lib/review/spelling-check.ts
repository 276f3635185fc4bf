import type { OwnFile } from '@/lib/documents/own-file';
import type { NameFault } from '@/lib/support/schema';
import { standingOfCitation } from './citation';
import { type DraftClaim, pagesOf } from './claims';
import type { Finding, SourceSpelling } from './finding';
import { type LinkedPages, pageKey } from './linked-pages';
import { misspellingsOf, settling } from './misspellings';
import { SourceSpellings } from './source-spellings';
import { gravest } from './standing';

/** More would hold a sentence's finding back for long. */
const MOST_AWAITED = 8;

const isMisspelt = ({ code }: NameFault): boolean => code === 'misspelt';

/** Takes back what one page said of a name that another source has as written. */
function withoutBorneOut(
  { text, names = [] }: DraftClaim,
  finding: Finding,
  spellings: SourceSpelling[],
): Finding {
  const isBorneOut = (fault: NameFault): boolean =>
    isMisspelt(fault) &&
    names.some(({ name }) => {
      const found = settling(spellings, name, fault.claim);
      return found?.sure && found.as === found.word;
    });
  if (!finding.citations.some((citation) => citation.names?.some(isBorneOut))) return finding;
  const citations = finding.citations.map(({ names: faults = [], ...citation }) => {
    const left = faults.filter((fault) => !isBorneOut(fault));
    return left.length > 0 ? { ...citation, names: left } : citation;
  });
  const standing =
    finding.standing === 'misspelt' ? gravest(citations.map(standingOfCitation)) : finding.standing;
  // The sentence itself stands in the place of the correction that its check holds.
  return { ...finding, citations, standing, correction: text };
}

/** Holds the names of a review's sentences against all its files and pages. */
export class SpellingCheck {
  private readonly spellings: SourceSpellings;
  private readonly pagesOfName = new Map<string, Set<string>>();
  private readonly namesOfPage = new Map<string, Set<string>>();
  private allRead: Promise<unknown> | undefined;

  constructor(
    claims: DraftClaim[],
    files: OwnFile[],
    private readonly pages: LinkedPages,
  ) {
    this.spellings = new SourceSpellings(claims, files);
    for (const claim of claims)
      for (const key of pagesOf(claim).map(pageKey)) {
        const names = this.namesOfPage.get(key) ?? new Set();
        this.namesOfPage.set(key, names);
        for (const { name, opens } of claim.names ?? []) {
          const keys = this.pagesOfName.get(name) ?? new Set();
          names.add(name);
          if (!opens && keys.size < MOST_AWAITED) this.pagesOfName.set(name, keys.add(key));
        }
      }
    pages.onRead = (key, { text }) =>
      this.spellings.addPage(key, text, this.namesOfPage.get(key) ?? new Set());
  }

  async added(claim: DraftClaim, finding: Finding): Promise<Finding> {
    const { names = [] } = claim;
    const readAll = (keys: Iterable<string>): Promise<unknown> =>
      Promise.all(Array.from(keys, (key) => this.pages.readAhead(key)));
    await readAll(names.flatMap(({ name }) => [...(this.pagesOfName.get(name) ?? [])]));
    const isDoubted =
      finding.citations.some((citation) => citation.names?.some(isMisspelt)) ||
      names.some(({ rivals }) => rivals) ||
      misspellingsOf({ claim, spellings: this.spellings.of(claim) }).length > 0;
    if (isDoubted) {
      this.allRead ??= readAll(this.namesOfPage.keys());
      await this.allRead;
    }
    const spellings = this.spellings.of(claim);
    return spellings.length > 0 ? { ...withoutBorneOut(claim, finding, spellings), spellings } : finding;
  }
}
