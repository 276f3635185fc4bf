import { useEffect, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { loadSetup, type Setup } from '@/lib/storage/from-settings';
import { messageOf } from '@/lib/wording/failures';
import { useSettings } from '../stores/settings-store';

/** How a check would run now, or why none can. It follows changes made in other tabs. */
export function useSetup(): { setup?: Setup; unavailable?: string | null } {
  const { settings, problem } = useSettings();
  const [state, setState] = useState<ReturnType<typeof useSetup>>({});
  useEffect(() => {
    if (!settings) return;
    let isCurrent = true;
    loadSetup()
      .then(
        (setup) => ({ setup }),
        (error) => ({ unavailable: settings.provider ? messageOf(error) : t('Connect a model first.') }),
      )
      .then((loaded) => isCurrent && setState(loaded));
    return () => {
      isCurrent = false;
    };
  }, [settings]);
  return problem ? { unavailable: problem } : state;
}
