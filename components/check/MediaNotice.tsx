import { Eye, ImageOff } from 'lucide-react';
import { type ReactNode, use, useEffect, useState } from 'react';
import { lastStep } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import type { PageSide, PictureOnPage } from '@/lib/messaging/card';
import { ask } from '@/lib/messaging/client';
import { warningTexts } from '@/lib/wording/warnings';
import { PageAccess, useCard } from '../card/shell-link';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { PictureChooser } from './PictureChooser';

function ReverseSearches({ links }: { links: PictureOnPage['searches'] }): ReactNode {
  return (
    links.length > 0 && (
      <p className="flex flex-wrap items-center gap-x-2">
        {t('Find its origin:')}
        {links.map(([name, url]) => (
          <a key={name} className="link py-0.5" href={url} target="_blank" rel="noreferrer">
            {name}
          </a>
        ))}
      </p>
    )
  );
}

export function MediaNotice({ record: { id, input, steps, assessment }, onFollowUp }: CheckProps): ReactNode {
  const link = use(PageAccess);
  const hasSelection = useCard((card) => card.hasSelection);
  const { run, problem, busy } = useAction();
  const visual = lastStep(steps, 'signals')?.media.some((kind) => kind !== 'audio');
  const [choice, setChoice] = useState<ReturnType<PageSide['pictures']> | null>(null);
  useEffect(() => {
    if (hasSelection && visual) link?.page.pictures(input.claim).then(setChoice);
  }, [link, hasSelection, visual, input.claim]);
  const [choosing, setChoosing] = useState(false);
  const pictures = choice?.pictures ?? [];
  const picture = choice?.sure ? pictures[0] : undefined;
  const canLook = !input.image && assessment.judge === 'prompts' && Boolean(assessment.outcome);
  const warning = warningTexts(assessment, 'picture-seen', 'unseen-media').join(' ');
  if (!warning && !input.image) return null;

  async function look(index: number): Promise<void> {
    if (!link) return;
    const looking = link.page.stagePicture(index).then((area) => ask('lookAtPicture', { id, area }));
    onFollowUp(await looking.finally(() => link.page.clearStage()));
  }
  return (
    <Notice icon={input.image ? Eye : ImageOff}>
      {warning && <p>{warning}</p>}
      {input.image && (
        <img
          src={input.image}
          alt={t('The picture that was sent')}
          className="max-h-40 max-w-full rounded-md"
        />
      )}
      {canLook && pictures.length > 0 && (
        <Button
          look="small"
          icon={Eye}
          busy={busy}
          aria-expanded={picture ? undefined : choosing}
          onClick={() => (picture ? run(() => look(0)) : setChoosing(!choosing))}
        >
          {picture?.isVideo ? t('Show the model a still of the video') : t('Show the model the picture')}
        </Button>
      )}
      {canLook && choosing && (
        <PictureChooser pictures={pictures} onChoose={(chosen) => busy || run(() => look(chosen))} />
      )}
      {canLook && choice && pictures.length === 0 && (
        <p>{t('No picture on the page clearly belongs to these words.')}</p>
      )}
      {input.image && assessment.failure && (
        <Button
          look="small"
          onClick={() => run(() => ask('followUp', { id, withoutPicture: true }).then(onFollowUp))}
        >
          {t('Check without the picture')}
        </Button>
      )}
      {picture && <ReverseSearches links={picture.searches} />}
      {problem && <p role="alert">{problem}</p>}
    </Notice>
  );
}
