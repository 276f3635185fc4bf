import { type ReactNode, useId, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { Button } from './Button';
import { Problem } from './Problem';
import { useAction } from './use-action';

interface TextPromptProps {
  label: string;
  action: string;
  initial?: string;
  limit: number;
  /** For text of more than a line. It takes the focus, since the reader asked for it. */
  long?: boolean;
  focused?: boolean;
  onSubmit: (text: string) => Promise<unknown>;
}

/** Asks for some text. */
export function TextPrompt({
  label,
  action,
  initial = '',
  limit,
  long,
  focused,
  onSubmit,
}: TextPromptProps): ReactNode {
  const [text, setText] = useState(initial);
  const { run, problem, busy } = useAction();
  const id = useId();
  const Input = long ? 'textarea' : 'input';
  async function submit(): Promise<void> {
    if (text.length > limit)
      throw new Error(t('That is longer than the limit of {limit} characters.', { limit }));
    await onSubmit(text.trim());
  }
  return (
    <form className="space-y-1" onSubmit={(event) => event.preventDefault()}>
      <label htmlFor={id} className="block text-sm font-medium first-letter:uppercase">
        {label}
      </label>
      <div className="flex items-end gap-1.5">
        <Input
          id={id}
          dir="auto"
          autoFocus={long || focused}
          autoComplete="off"
          className={`field ${long ? 'field-sizing-content max-h-40 min-h-16' : ''}`}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button look="outline" type="submit" busy={busy} disabled={!text.trim()} onClick={() => run(submit)}>
          {action}
        </Button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
