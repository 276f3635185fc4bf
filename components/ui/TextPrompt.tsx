import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { t } from '@/lib/locale/translate';
import { Button } from './Button';
import { Problem } from './Problem';
import { useAction } from './use-action';

interface TextPromptProps extends Pick<ComponentProps<'textarea'>, 'autoFocus' | 'ref'> {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** The words of the button that sends it. Without them, only the field shows. */
  action?: string;
  limit: number;
  /** Nothing can be sent for now. */
  waiting?: boolean;
  /** Stands before the button. */
  children?: ReactNode;
  /** Says what sending will do. */
  hint?: string;
  onSubmit: (text: string) => Promise<unknown>;
}

/** A field that grows with its text. Enter sends it, and Escape leaves it with the text in place. */
export function TextPrompt({
  label,
  text,
  onText,
  action,
  limit,
  waiting,
  children,
  hint,
  onSubmit,
  ...field
}: TextPromptProps): ReactNode {
  const { run, problem, busy } = useAction();
  const ready = Boolean(text.trim()) && !waiting;
  async function submit(): Promise<void> {
    if (text.trim().length > limit)
      throw new Error(t('That is longer than the limit of {limit} characters.', { limit }));
    await onSubmit(text.trim());
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      if (ready && !busy) run(submit);
    }
    if (event.key === 'Escape' && text) {
      event.preventDefault();
      event.currentTarget.parentElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    }
  }
  return (
    <form className="space-y-1.5" onSubmit={(event) => event.preventDefault()}>
      <textarea
        {...field}
        dir="auto"
        // Firefox does not size a field by its content.
        rows={text.length > 40 || text.includes('\n') ? 4 : 1}
        aria-label={label}
        aria-description={hint}
        placeholder={label}
        className="field block field-sizing-content max-h-40 resize-none placeholder:text-muted"
        value={text}
        // It is emptied once it is sent, so nothing more may be typed meanwhile.
        readOnly={busy}
        onChange={({ target }) => onText(target.value)}
        onKeyDown={onKeyDown}
      />
      {action && (
        <div className="flex items-center justify-end gap-1.5">
          {children}
          <Button look="outline" type="submit" busy={busy} disabled={!ready} onClick={() => run(submit)}>
            {action}
          </Button>
        </div>
      )}
      {action && hint && <p className="text-xs text-muted">{hint}</p>}
      <Problem text={problem} />
    </form>
  );
}
