import { t } from '@/lib/locale/translate';

export function copyRich({ markdown, html }: { markdown: string; html: string }): Promise<void> {
  const blobs = Object.entries({ 'text/plain': markdown, 'text/html': html }).map(([type, text]) => [
    type,
    new Blob([text], { type }),
  ]);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

/** Copies text. `near` is an element beside which a field can take focus for a moment. */
export async function copyText(text: string, near: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Pages on plain http have no clipboard API, and others forbid it by policy.
    const field = Object.assign(document.createElement('textarea'), { value: text, className: 'sr-only' });
    near.after(field);
    field.select();
    const copied = document.execCommand('copy');
    field.remove();
    (near as HTMLElement).focus();
    if (!copied) throw new Error(t('This page blocks copying. Copy the check from Caveat’s popup.'));
  }
}
