import { type ReactNode, useState } from 'react';
import { t } from '@/lib/locale/translate';
import {
  type Annotation,
  acceptedSources,
  type KeptCheck,
  NO_ANNOTATION,
  OWN_VERDICTS,
  type OwnVerdict,
} from '@/lib/storage/annotation';
import { changeNote, changeVerdict, type OwnChange } from '@/lib/storage/own-word';
import { shareRevision } from '../stores/live-checks';
import { Checkbox } from '../ui/Checkbox';
import { Field } from '../ui/Field';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { useSharedText } from '../ui/use-shared-text';

/** Stores each keystroke, so that closing the tab loses nothing. */
export function AnnotationForm({ check }: { check: KeptCheck }): ReactNode {
  const [draft, setDraft] = useState<Annotation | null>(null);
  const { run, problem } = useAction();
  const stored = check.annotation ?? NO_ANNOTATION;
  const annotation = draft && draft.updatedAt > stored.updatedAt ? draft : stored;
  const note = useSharedText(stored.note, (base, typed) => changeNote(check.record, base, typed));
  const sources = [
    ...new Map(
      check.record.assessment.quotes.flatMap(({ url, title }) => (url ? [[url, title ?? url] as const] : [])),
    ),
  ];
  const accepted = acceptedSources({ ...check, annotation });
  function change(part: OwnChange): Promise<void> {
    setDraft({ ...annotation, ...part, updatedAt: Math.max(Date.now() - 1, annotation.updatedAt + 1) });
    return run(() => changeVerdict(check.record, part).then(shareRevision));
  }
  const earlier = annotation.earlierVerdicts?.map((verdict) => t(OWN_VERDICTS[verdict])).join(', ');
  return (
    <section className="panel space-y-3 p-4">
      <Field
        label={t('My verdict')}
        hint={earlier && t('On earlier checks you said: {verdicts}', { verdicts: earlier })}
      >
        {(control) => (
          <select
            {...control}
            className="field"
            value={annotation.verdict ?? ''}
            onChange={({ target }) => change({ verdict: (target.value as OwnVerdict) || null })}
          >
            <option value="">{t('None')}</option>
            {Object.entries(OWN_VERDICTS).map(([value, label]) => (
              <option key={value} value={value}>
                {t(label)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {annotation.verdict && sources.length > 0 && (
        <fieldset className="space-y-1">
          <legend className="font-medium">{t('Sources that I stand by')}</legend>
          {sources.map(([url, name]) => (
            <Checkbox
              key={url}
              label={name}
              hint={url}
              checked={accepted.includes(url)}
              onChange={(checked) =>
                change({
                  accepted: [...accepted.filter((other) => other !== url), ...(checked ? [url] : [])],
                })
              }
            />
          ))}
        </fieldset>
      )}
      <Field
        label={t('My note')}
        hint={t('Kept as you type, apart from the model’s answer, and sent nowhere.')}
      >
        {(control) => (
          <textarea
            {...control}
            dir="auto"
            className="field field-sizing-content min-h-16"
            value={note.text}
            onChange={({ target }) => note.type(target.value)}
            onBlur={shareRevision}
          />
        )}
      </Field>
      <Problem text={problem ?? note.problem} />
    </section>
  );
}
