import { useEffect, useState } from 'react';
import { ask } from '@/lib/messaging/client';
import type { CheckRecord } from '@/lib/storage/check-record';
import { eachOnce, questionsIn, type ThreadWords } from '@/lib/storage/thread-words';

/** The reader's words in this check's thread. The last reply stands until the next, so that nothing flickers. */
export function useThreadWords(record: CheckRecord): ThreadWords {
  const { id, input, page, assessment } = record;
  const thread = JSON.stringify([input.claim, page?.url]);
  const ended = assessment.outcome !== null;
  const [known, setKnown] = useState<{ thread: string; words: ThreadWords | null }>();
  useEffect(() => {
    if (!ended) return;
    let wanted = true;
    // Without a reply, the view still has this check's own questions.
    ask('threadWords', { id }).then(
      (words) => wanted && setKnown({ thread, words }),
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [id, thread, ended]);
  const words = known?.thread === thread ? known.words : null;
  return {
    questions: eachOnce([...(words?.questions ?? []), ...questionsIn(record)]),
    unused: words?.unused ?? [],
  };
}
