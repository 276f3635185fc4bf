import { CheckError } from '@/lib/check/errors';
import { type SiteLists, siteCovering } from '@/lib/check/site-lists';

export function assertNotBlocked({ blocked }: SiteLists, address: string): void {
  const site = siteCovering(blocked, address);
  if (site) throw new CheckError('page-blocked', { site });
}
