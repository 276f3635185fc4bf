import { expect, test } from 'vitest';
import { readSignals } from '@/lib/check/signals';
import { readJsonLines } from '../support/cli';

test.each(readJsonLines('tests/cases/media-wording.jsonl'))(
  'media in “$claim”: $media',
  ({ claim, media }) => {
    expect(readSignals(claim).media.length > 0).toBe(media);
  },
);
