import { use, useEffect, useEffectEvent } from 'react';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { PageAccess, useCard } from '../card/shell-link';
import type { Action } from '../ui/use-action';
import { wantsContext } from './field-uses';

/**
 * Gives a way to check again with the words around the claim, where the page could help. If a setting says so, and
 * the claim lacks context, that is done at once.
 */
export function usePageContext(record: CheckRecord, run: Action['run']): (() => Promise<CheckRecord>) | null {
  const { id, input, assessment, autoContext } = record;
  const link = use(PageAccess);
  const hasSelection = useCard((card) => card.hasSelection);
  const sendPage =
    link && hasSelection && !input.page && wantsContext(assessment)
      ? async () => ask('followUp', { id, page: await link.page.pageContext() })
      : null;
  const automatic = sendPage !== null && autoContext && assessment.missing.length > 0;
  const sendUnasked = useEffectEvent(() => sendPage && run(sendPage));
  useEffect(() => {
    if (automatic) sendUnasked();
  }, [automatic]);
  return sendPage;
}
