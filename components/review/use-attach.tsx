import { type ReactNode, useState } from 'react';
import { EncodingError } from '@/lib/documents/decode';
import { SOURCE_ENDINGS } from '@/lib/documents/file-names';
import { assertAttachable, readOwnFile } from '@/lib/documents/own-file';
import { t } from '@/lib/locale/translate';
import { setFile } from '@/lib/storage/review-files';
import { messageOf } from '@/lib/wording/failures';
import { EncodingChoice } from '../files/EncodingChoice';
import type { ReviewSession } from '../stores/review-session';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import { bytesOf } from './use-draft-file';

export const SOURCE_FILES = SOURCE_ENDINGS.map((ending) => `.${ending}`).join();

export interface Attach {
  add(files: File[]): void;
  /** What is being read, what the user must say before a file can be, and which files were refused. */
  report: ReactNode;
}

/** Reads and stores files as sources. One that cannot be read does not hold up the rest. */
export function useAttach(session: ReviewSession): Attach {
  const [reading, setReading] = useState<string>();
  const [refused, setRefused] = useState<string[]>([]);
  const [undecoded, setUndecoded] = useState<{ file: File; bytes: Uint8Array }[]>([]);
  const { run, problem } = useAction();
  async function attach(file: File, encoding?: string): Promise<void> {
    const { name, size } = file;
    let bytes: Uint8Array = new Uint8Array();
    setReading(name);
    try {
      bytes = await bytesOf(file);
      const read = await readOwnFile(bytes, name, encoding);
      await session.change((id) => setFile(id, name, { file: read, size }));
    } catch (error) {
      if (error instanceof EncodingError && !encoding) setUndecoded((all) => [...all, { file, bytes }]);
      else setRefused((all) => [...all, `${name}: ${messageOf(error)}`]);
    }
    setReading(undefined);
  }
  const add = (files: File[]): unknown =>
    run(async () => {
      setRefused([]);
      const kept = session.saved.files.filter(({ name }) => !files.some((file) => file.name === name));
      assertAttachable([...kept, ...files].map(({ size }) => size));
      for (const file of files) await attach(file);
    });
  const [asked] = undecoded;
  const next = (): void => setUndecoded((all) => all.slice(1));
  const report = (
    <>
      {reading && <p className="text-sm text-muted">{t('Reading {name}…', { name: reading })}</p>}
      <Problem text={problem} />
      {refused.map((text) => (
        <Problem key={text} text={text} />
      ))}
      {asked && (
        <div className="space-y-1.5">
          <p className="font-semibold wrap-anywhere">{asked.file.name}</p>
          <EncodingChoice
            bytes={asked.bytes}
            onChoose={(encoding) => {
              next();
              attach(asked.file, encoding);
            }}
          />
          <Button onClick={next}>{t('Leave this file out')}</Button>
        </div>
      )}
    </>
  );
  return { add, report };
}
