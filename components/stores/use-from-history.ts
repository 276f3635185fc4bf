import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { messageOf } from '@/lib/wording/failures';
import { useLiveChecks } from './live-checks';

/** What `read` gives, read again whenever history or `key` changes. `value` is undefined until the first answer. */
export function useFromHistory<Value>(
  read: () => Promise<Value>,
  key: unknown = null,
): { value?: Value; problem?: string } {
  const revision = useLiveChecks((live) => live.revision);
  const [found, setFound] = useState<{ value?: Value; problem?: string }>({});
  const readNow = useEffectEvent(read);
  const asked = JSON.stringify([revision, key]);
  useEffect(() => {
    let current = asked;
    readNow().then(
      (value) => current && setFound({ value }),
      (error) =>
        current &&
        setFound({ problem: t('History could not be opened: {cause}', { cause: messageOf(error) }) }),
    );
    return () => {
      current = '';
    };
  }, [asked]);
  return found;
}
