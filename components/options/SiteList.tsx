import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { SiteListName } from '@/lib/check/site-lists';
import { notSitesText, readSites } from '@/lib/evidence/typed-sites';
import { t } from '@/lib/locale/translate';
import { listing } from '@/lib/storage/site-settings';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

const EXAMPLE = 'example.org';

interface SiteListProps {
  list: SiteListName;
  label: string;
  hint: string;
  action: string;
  sites: string[];
}

export function SiteList({ list, label, hint, action, sites }: SiteListProps): ReactNode {
  const [text, setText] = useState('');
  const { run, problem } = useAction();
  const field = useRef<HTMLTextAreaElement>(null);

  /** The good entries are stored, and the bad ones stay in the field to be mended. */
  async function add(): Promise<void> {
    const typed = readSites(text);
    if (typed.sites.length > 0) await changeSettings((stored) => listing(stored, typed.sites, list));
    setText((latest) => (latest === text ? typed.bad.join('\n') : latest));
    if (typed.bad.length > 0) throw new Error(notSitesText(typed.bad));
  }
  async function remove(site: string): Promise<void> {
    field.current?.focus({ preventScroll: true });
    await changeSettings((stored) => ({
      [`${list}Sites`]: stored[`${list}Sites`].filter((other) => other !== site),
    }));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    run(add);
  }
  return (
    <div className="min-w-0 space-y-2">
      <Field label={label} hint={hint}>
        {(control) => (
          <div className="flex items-start gap-1.5">
            <textarea
              {...control}
              ref={field}
              rows={1}
              spellCheck={false}
              autoCapitalize="none"
              placeholder={EXAMPLE}
              className="field field-sizing-content max-h-40 min-w-0 resize-none"
              value={text}
              onChange={({ target }) => setText(target.value)}
              onKeyDown={onKeyDown}
            />
            <Button look="outline" onClick={() => run(add)}>
              {action}
            </Button>
          </div>
        )}
      </Field>
      <Problem text={problem} />
      {sites.length > 0 && (
        <ul aria-label={label} className="flex max-h-48 flex-wrap gap-1.5 overflow-y-auto">
          {sites.map((site) => (
            <li key={site} className="flex items-center rounded-md bg-sunken ps-2 text-sm wrap-anywhere">
              <bdi>{site}</bdi>
              <Button
                icon={X}
                aria-label={t('Remove {site}', { site })}
                onClick={() => run(() => remove(site))}
              />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
