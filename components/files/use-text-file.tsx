import { type ReactNode, useState } from 'react';
import { EncodingError } from '@/lib/documents/decode';
import { type LabelMap, UnknownLabels } from '@/lib/research/datasets/label-map';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { EncodingChoice } from './EncodingChoice';
import { LabelChoice } from './LabelChoice';

const MOST_LABELS = 300;

interface Answers {
  encoding?: string;
  labels?: LabelMap;
}

export interface TextFile {
  /** For a `FileButton`. */
  open(read: () => Promise<Uint8Array>, name: string): void;
  /** What the user must say before the file can be read, or why it cannot be. */
  question: ReactNode;
}

/** Reads a user's file with `parse`, and asks about an encoding or labels that it does not know. */
export function useTextFile(parse: (bytes: Uint8Array, name: string, answers: Answers) => unknown): TextFile {
  const [asking, setAsking] = useState<ReactNode>(null);
  const { run, problem } = useAction();
  async function attempt(bytes: Uint8Array, name: string, answers: Answers): Promise<void> {
    const retry = (more: Answers): unknown => run(() => attempt(bytes, name, { ...answers, ...more }));
    setAsking(null);
    try {
      await parse(bytes, name, answers);
    } catch (error) {
      if (error instanceof EncodingError && !answers.encoding)
        setAsking(<EncodingChoice bytes={bytes} onChoose={(encoding) => retry({ encoding })} />);
      else if (error instanceof UnknownLabels && error.labels.length <= MOST_LABELS)
        setAsking(<LabelChoice labels={error.labels} onChoose={(labels) => retry({ labels })} />);
      else throw error;
    }
  }
  return {
    open: (read, name) => run(async () => attempt(await read(), name, {})),
    question: asking ?? <Problem text={problem} />,
  };
}
