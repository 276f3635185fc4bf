import { Heading, Link, List, Redo2, Undo2 } from 'lucide-react';
import { setBlockType } from 'prosemirror-commands';
import { redo, undo } from 'prosemirror-history';
import type { Command } from 'prosemirror-state';
import type { EditorView } from 'prosemirror-view';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '@/lib/locale/translate';
import { webUrl } from '@/lib/text/links';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Problem';
import { linkAt, setLink } from './commands';
import { canCite, schema } from './schema';

const toggle =
  (kind: 'heading' | 'item'): Command =>
  (state, dispatch) =>
    setBlockType(schema.nodes[kind])(state, dispatch) ||
    setBlockType(schema.nodes.paragraph)(state, dispatch);

function LinkForm({ view, onDone }: { view: EditorView; onDone(): void }): ReactNode {
  const [at] = useState(() => linkAt(view.state));
  const [url, setUrl] = useState(at.url ?? '');
  const [refused, setRefused] = useState(false);
  const href = webUrl(url.trim());
  function close(): void {
    view.focus();
    onDone();
  }
  function save(address: string): void {
    if (address && !canCite(address)) setRefused(true);
    else {
      view.dispatch(setLink(view.state, address));
      close();
    }
  }
  return (
    <form
      className="order-last flex basis-full flex-wrap items-center gap-2"
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onSubmit={(event) => {
        event.preventDefault();
        save(url.trim());
      }}
    >
      <label className="flex min-w-0 flex-1 basis-80 flex-wrap items-center gap-x-2 text-sm">
        {t('A web address, or a source’s file name')}
        <input
          // biome-ignore lint/a11y/noAutofocus: the user asked for the field
          autoFocus
          className="field flex-1 basis-60"
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
      </label>
      <Button look="small" type="submit">
        {t('Save')}
      </Button>
      {href && (
        <a className="link text-sm" href={href} target="_blank" rel="noreferrer">
          {t('Open the link')}
        </a>
      )}
      {at.url && <Button onClick={() => save('')}>{t('Remove the link')}</Button>}
      <Button onClick={close}>{t('Cancel')}</Button>
      <Problem
        text={refused ? t('Give an address that begins with https://, or a name such as report.pdf.') : null}
      />
    </form>
  );
}

export function EditTools({ view }: { view: EditorView }): ReactNode {
  const [linking, setLinking] = useState(false);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setLinking(true);
    }
    // The form is for the words that were selected when it opened.
    const onFocus = (): void => setLinking(false);
    const { dom } = view;
    const listening = new AbortController();
    dom.addEventListener('keydown', onKey, { signal: listening.signal });
    dom.addEventListener('focus', onFocus, { signal: listening.signal });
    return () => listening.abort();
  }, [view]);
  const run = (command: Command) => (): void => {
    command(view.state, view.dispatch);
    view.focus();
  };
  return (
    <>
      <fieldset aria-label={t('Edit the draft')} className="me-auto flex">
        <Button icon={Undo2} aria-label={t('Undo the edit')} onClick={run(undo)} />
        <Button icon={Redo2} aria-label={t('Redo the edit')} onClick={run(redo)} />
        <Button icon={Heading} aria-label={t('Heading')} onClick={run(toggle('heading'))} />
        <Button icon={List} aria-label={t('List')} onClick={run(toggle('item'))} />
        <Button icon={Link} aria-label={t('Link (Ctrl+K)')} onClick={() => setLinking(true)} />
      </fieldset>
      {linking && <LinkForm view={view} onDone={() => setLinking(false)} />}
    </>
  );
}
