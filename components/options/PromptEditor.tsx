import type { ReactNode } from 'react';
import { DEFAULT_PROMPTS, languageName, PROMPT_NAMES, type Prompts, renderPrompt } from '@/lib/check/prompts';
import { decodeText } from '@/lib/documents/decode';
import { today } from '@/lib/locale/today';
import { msg, t } from '@/lib/locale/translate';
import type { Settings } from '@/lib/storage/settings';
import { useTextFile } from '../files/use-text-file';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { templateFault, usePrompt } from './use-prompt';

/** A template may word its reply format as it likes, so this is advice and not an error. */
function templateAdvice(name: keyof Prompts, template: string): string | null {
  if (name === 'gate' && !template.includes('0.5'))
    return t('It does not offer 0.5, so the model has no way to say that it is unsure.');
  if (name === 'explain' && !template.includes('|'))
    return t('It does not ask for “|” before the score, so the score may be unreadable.');
  return null;
}

const QUOTED = 'rounded-md bg-sunken p-3 font-mono text-xs whitespace-pre-wrap wrap-anywhere';

const PURPOSES: Prompts = {
  gate: msg('Gives the early reading: 0 for false, 1 for true, or 0.5 when unsure.'),
  explain: msg('Gives the explanation, then a bar, then a score from 0 to 100.'),
};

interface PromptEditorProps {
  name: keyof Prompts;
  settings: Settings;
  /** The model in use is sent prompts. */
  isUsed: boolean;
}

/** What is typed is kept at once, and is applied on leaving the editor. */
export function PromptEditor({ name, settings, isUsed }: PromptEditorProps): ReactNode {
  const { text, inUse, isTyping, replaced, type, apply, replace } = usePrompt(name, settings);
  const { run, problem: failure } = useAction();
  const file = useTextFile((bytes, _, { encoding }) => {
    const loaded = decodeText(bytes, encoding);
    run(() => replace({ text: loaded }));
  });
  const problem = templateFault(text);
  const message = failure ?? problem ?? templateAdvice(name, text);
  const standard = DEFAULT_PROMPTS[name];
  const isStandard = text === standard && inUse === standard;
  const beforeReset = isStandard ? replaced[0] : undefined;
  const others = replaced.filter((one) => one !== beforeReset);
  const preview = renderPrompt(text, {
    statement: 'Honey never spoils.',
    date: today(),
    region: settings.region.trim(),
    language: languageName(settings.language || navigator.language),
  });
  return (
    <fieldset
      className="min-w-0 space-y-2"
      onBlur={({ currentTarget, relatedTarget }) =>
        isTyping && !currentTarget.contains(relatedTarget) && run(apply)
      }
    >
      <Field label={t('{name} prompt', { name: PROMPT_NAMES[name] })} hint={t(PURPOSES[name])}>
        {(control) => (
          <textarea
            {...control}
            aria-invalid={problem !== null}
            spellCheck={false}
            rows={6}
            className="field font-mono text-xs"
            value={text}
            onChange={(event) => run(() => type(event.target.value))}
          />
        )}
      </Field>
      <Problem text={message} />
      <div className="flex flex-wrap items-center gap-1">
        <Button look="small" disabled={problem !== null || text === inUse} onClick={() => run(apply)}>
          {t('Apply')}
        </Button>
        <Button
          disabled={isStandard && !beforeReset}
          onClick={() => run(() => replace(beforeReset ?? { text: standard, inUse: standard }))}
        >
          {beforeReset ? t('Undo the reset') : t('Reset')}
        </Button>
        <FileButton accept=".txt,.md" onFile={file.open}>
          {t('Load a file')}
        </FileButton>
        <span role="status" className="ms-auto text-sm text-muted">
          {text === inUse ? isUsed && t('In use') : t('Kept, but not applied')}
        </span>
      </div>
      {file.question}
      {others.length > 0 && (
        <Fold title={t('Your earlier wording')}>
          {others.map((wording, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two wordings may have one text
            <div key={at} className="space-y-1">
              <pre className={QUOTED}>{wording.text}</pre>
              <Button look="small" onClick={() => run(() => replace(wording))}>
                {t('Bring it back')}
              </Button>
            </div>
          ))}
        </Fold>
      )}
      <Fold title={t('Preview')}>
        <pre className={QUOTED}>{preview}</pre>
      </Fold>
    </fieldset>
  );
}
