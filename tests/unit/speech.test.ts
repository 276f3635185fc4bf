import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cuesIn } from '@/lib/documents/captions';
import { saidIn } from '@/lib/page/speech/said';
import { chosenTrack } from '@/lib/page/speech/track';
import { stampsIn } from '@/lib/page/stamps';
import { readHistoryFile } from '@/lib/sharing/history-file';
import { shareLink } from '@/lib/sharing/share-link';
import { passageLink } from '@/lib/storage/check-record';
import { CAPTIONS, SAID } from '../support/recording';
import { checkRecord } from '../support/records';

test('a sentence has the time and speaker of the cue in which it begins', () => {
  expect(saidIn(cuesIn(CAPTIONS), 'en')).toEqual({
    sentences: ['Good evening to you all.', ...SAID],
    places: [
      { seconds: 1, speaker: 'Ada Roe' },
      { seconds: 5, speaker: 'Ada Roe' },
      { seconds: 65.5, speaker: 'Ben Oak' },
    ],
    runsOn: false,
  });
});

test('captions with no full stops are said to be left out', () => {
  const cues = Array.from({ length: 90 }, (_, seconds) => ({
    seconds,
    text: `and we built ${seconds} more homes`,
  }));
  expect(saidIn(cues, 'en')).toMatchObject({ sentences: [], runsOn: true });
});

test('the shown track comes first, then the page’s language, and chapters never', () => {
  const track = (language, mode = 'disabled', kind = 'subtitles') => ({ language, mode, kind });
  const chosen = (...textTracks) => chosenTrack({ textTracks }, 'en-US').language;
  expect(chosen(track('en'), track('fr', 'showing'))).toBe('fr');
  expect(chosen(track('fr', 'hidden'), track('en-GB'))).toBe('en-GB');
  expect(chosen(track('en', 'showing', 'chapters'), track('de'), track('fr', 'hidden'))).toBe('fr');
});

test('a link leads to the moment in the recording’s file, or else gives the page its time', () => {
  const links = (url, file) => {
    const record = checkRecord(SAID[0], {}, { page: { url, title: '', moment: { seconds: 65.5, file } } });
    return [passageLink(record), shareLink(record, { keptParameters: [] })];
  };
  const [page, file] = ['https://tv.example/debate', 'https://tv.example/debate.mp4'];
  expect(links(page, file)).toEqual([`${file}#t=65`, `${file}#t=65`]);
  expect(links(`${page}?token=1`, 'javascript:1')).toEqual([`${page}?token=1#t=65`, `${page}#t=65`]);
  expect(links(`${page}#/part/2`)[0]).toBe(`${page}#/part/2`);
});

test('an export of 0.3.0 keeps a claim’s moment', () => {
  const [{ record }] = readHistoryFile(readFileSync('tests/frozen/0.3.0/spoken-export.json')).checks;
  expect(passageLink(record)).toBe('https://tv.example/debate.mp4#t=65');
});

const stamps = (text) => stampsIn(text).map((span) => text.slice(...span).trim());

test.each([
  ['0:42 we built homes\n12:05 in the harbour', ['0:42', '12:05']],
  ['59:58 - We built homes\n1:00:01 - in the harbour', ['59:58 -', '1:00:01 -']],
  ['(12:05) We built homes.\n(14:30) Rents rose.', ['(12:05)', '(14:30)']],
  ['[00:12:05] We built homes.', ['[00:12:05]']],
  ['00:01.000 --> 00:03.000 align:start\nWe built homes.', ['00:01.000 --> 00:03.000 align:start']],
  ['12:05 WE BUILT MORE HOMES\n12:08 IN THE HARBOUR', ['12:05', '12:08']],
  ['0:42 我们建了四百套住房\n0:45 在港区', ['0:42', '0:45']],
  ['0:42 the train left at\n12:05 and so it was\n0:48 late again', ['0:42', '0:48']],
  ['0:42 12:05 is when it left\n0:45 the station', ['0:42', '0:45']],
])('the stamps of %j are found', (text, found) => {
  expect(stamps(text)).toEqual(found);
});

test.each([
  'The train left at 12:05.\nThe next left at 12:09.',
  '12:05 is when the train left.',
  '12:05 is when the train left.\n12:09 is when it came back.',
  '21:19 was the score in the first set.\n21:23 was the score in the second.',
  'John 3:16 says that God loved the world.\nJohn 3:17 says why.',
  '3:16 For God so loved the world.\n3:17 For God sent not his Son.',
  '09:00 Doors open\n10:30 The mayor speaks\n12:00 Lunch is served',
  '00:15 The last train leaves\n05:30 The first train leaves',
  '12:05 pm The train leaves Leeds\n12:09 pm It stops again',
  '2:01:09 Ada Roe\n2:01:11 Ben Oak',
  '12:09 The minister resigns\n12:05 The minister arrives',
  '12:05 → 12:40 is the fastest train.',
  'She finished in\n[2:01:09] that day.',
])('%j has no stamp', (text) => {
  expect(stamps(text)).toEqual([]);
});
