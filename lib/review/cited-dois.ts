import { reachOf } from '@/lib/evidence/pages/addresses';
import { type AddressedDoi, doiIn } from '@/lib/text/dois';
import { pageKey } from './linked-pages';

export const CROSSREF = 'https://api.crossref.org';

/** Nothing of a local or private address goes to the real Crossref. */
export function citedDoi(url: string, crossref = CROSSREF): AddressedDoi | null {
  const address = pageKey(url);
  const doi = doiIn(address);
  return doi && (crossref !== CROSSREF || reachOf(new URL(address)) === 'public') ? doi : null;
}
