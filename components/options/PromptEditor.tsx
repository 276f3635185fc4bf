import { type ReactNode, useState } from 'react';
import {
  DEFAULT_PROMPTS,
  holdsStatement,
  languageName,
  PLACEHOLDERS,
  PROMPT_NAMES,
  type Prompts,
  renderPrompt,
} from '@/lib/check/prompts';
import { decodeText } from '@/lib/documents/decode';
import { today } from '@/lib/locale/today';
import { msg, t } from '@/lib/locale/translate';
import { promptsOf, type Settings } from '@/lib/storage/settings';
import { unknownPlaceholders } from '@/lib/text/placeholders';
import { useTextFile } from '../files/use-text-file';
import { changeSettings } from '../stores/settings-store';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { FileButton } from '../ui/FileButton';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';

/** A template may word its reply format as it likes, so this is advice and not an error. */
function templateAdvice(name: keyof Prompts, template: string): string | null {
  if (name === 'gate' && !template.includes('0.5'))
    return t('It does not offer 0.5, so the model has no way to say that it is unsure.');
  if (name === 'explain' && !template.includes('|'))
    return t('It does not ask for “|” before the score, so the score may be unreadable.');
  return null;
}

function templateFault(template: string): string | null {
  if (!holdsStatement(template)) return t('It must contain {statement}, where the claim goes.');
  const [unknown] = unknownPlaceholders(template, PLACEHOLDERS);
  return unknown
    ? t('{placeholder} stands for nothing. Use one of those above, or leave out the braces.', {
        placeholder: unknown,
      })
    : null;
}

const PURPOSES: Prompts = {
  gate: msg('Gives the early reading: 0 for false, 1 for true, or 0.5 when unsure.'),
  explain: msg('Gives the explanation, then a bar, then a score from 0 to 100.'),
};

export function PromptEditor({ name, settings }: { name: keyof Prompts; settings: Settings }): ReactNode {
  const inUse = promptsOf(settings)[name];
  const [typed, setText] = useState<string | null>(null);
  const text = typed ?? inUse;
  const [beforeReset, setBeforeReset] = useState<{ text: string; inUse: string } | null>(null);
  const { run, problem: failure } = useAction();
  const file = useTextFile((bytes, _, { encoding }) => setText(decodeText(bytes, encoding)));
  const problem = templateFault(text);
  const message = problem ?? failure ?? templateAdvice(name, text);

  async function apply(template: string): Promise<void> {
    const own = template === DEFAULT_PROMPTS[name] ? undefined : template;
    await changeSettings(({ prompts }) => ({ prompts: { ...prompts, [name]: own } }));
    setText(null);
    setBeforeReset(null);
  }
  async function reset(): Promise<void> {
    await apply(DEFAULT_PROMPTS[name]);
    setBeforeReset({ text, inUse });
  }
  async function undoReset(before: { text: string; inUse: string }): Promise<void> {
    await apply(before.inUse);
    if (before.text !== before.inUse) setText(before.text);
  }
  const preview = renderPrompt(text, {
    statement: 'Honey never spoils.',
    date: today(),
    region: settings.region.trim(),
    language: languageName(settings.language || navigator.language),
  });
  return (
    <div className="space-y-2">
      <Field label={t('{name} prompt', { name: PROMPT_NAMES[name] })} hint={t(PURPOSES[name])}>
        {(control) => (
          <textarea
            {...control}
            aria-invalid={problem !== null}
            spellCheck={false}
            rows={6}
            className="field font-mono text-xs"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      <Problem text={message} />
      <div className="flex flex-wrap items-center gap-1">
        <Button
          look="small"
          disabled={problem !== null || text === inUse}
          onClick={() => run(() => apply(text))}
        >
          {t('Apply')}
        </Button>
        <Button
          disabled={!beforeReset && text === DEFAULT_PROMPTS[name] && text === inUse}
          onClick={() => run(() => (beforeReset ? undoReset(beforeReset) : reset()))}
        >
          {beforeReset ? t('Undo the reset') : t('Reset')}
        </Button>
        <FileButton accept=".txt,.md" onFile={file.open}>
          {t('Load a file')}
        </FileButton>
        <span role="status" className="ms-auto text-sm text-muted">
          {text === inUse ? t('In use') : t('Not applied')}
        </span>
      </div>
      {file.question}
      <Fold title={t('Preview')}>
        <pre className="rounded-md bg-sunken p-3 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
          {preview}
        </pre>
      </Fold>
    </div>
  );
}
