import type { ReactNode } from 'react';
import type { SearchMode } from '@/lib/check/options';
import { SOURCES } from '@/lib/evidence/catalog';
import { t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { sourceName } from '@/lib/wording/source-names';
import { changeSettings } from '../stores/settings-store';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { OptionalModel } from './OptionalModel';
import { SourceSettings } from './SourceSettings';
import { SEARCH_MODES } from './setting-names';

export function EvidenceSettings({ settings }: { settings: Settings }): ReactNode {
  const { run, problem } = useAction();
  const names = SOURCES.filter(({ id }) => settings.sources.includes(id)).map(({ id }) => sourceName(id));
  return (
    <>
      <p className="text-muted">
        {t(
          'With evidence, a verdict comes with quotes that you can verify. A search sends the claim, or keywords from it, to the sources below, and what they return goes to your model.',
        )}
      </p>
      <fieldset className="space-y-1">
        <legend className="font-medium">{t('When to search')}</legend>
        <div className="flex flex-wrap gap-x-5">
          {(Object.entries(SEARCH_MODES) as [SearchMode, string][]).map(([mode, label]) => (
            <label key={mode} className="flex min-h-7 items-center gap-2">
              <input
                type="radio"
                name="search"
                className="size-4 accent-accent"
                checked={settings.searchMode === mode}
                onChange={() => run(() => changeSettings({ searchMode: mode }))}
              />
              {t(label)}
            </label>
          ))}
        </div>
      </fieldset>
      <Problem text={problem} />
      <Fold title={t('Sources: {names}', { names: names.join(', ') || t('none chosen, so Wikipedia') })}>
        <div className="divide-y divide-line">
          {SOURCES.map((info) => (
            <SourceSettings key={info.id} info={info} settings={settings} />
          ))}
        </div>
      </Fold>
      <OptionalModel
        name="ranking"
        title={t('Rank passages by meaning')}
        about={t(
          'A small model on this device picks the English sentences that bear on a claim, for whichever model judges it. Without it, shared words decide.',
        )}
      />
    </>
  );
}
