import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { clockTime } from '@/lib/documents/place';
import { claimsOf } from '@/lib/review/claims';

const read = async (text, name) =>
  (await claimsOf(draftOfText(text, name))).map(({ text, place }) => [
    Math.floor(place.seconds),
    place.speaker,
    text,
  ]);
const SAID = [
  [1, 'Ada Roe', 'The port handled 410 ships & 9 ferries.'],
  [63, 'Ada Roe', 'It opened in 1932.'],
  [3601, 'Tom Reyl', 'The tolls rose last year.'],
];

test.each([
  'WEBVTT - Talk\nKind: captions\n\nNOTE made\nby hand\n\nab/1-0\n00:01.000 --> 00:03.000 align:start\n<v.loud Ada Roe>The port <i>handled</i>\n410 ships &amp;</v>\n\nNOTE later\n\nab/2-0\n00:03.000 --> 00:05.000\n<v Ada Roe>9 ferries.\n\n01:03.000 --> 01:04.000\n[MUSIC]\nIt opened in 1932.\n\n01:00:01.000 --> 01:00:02.000\n<v Tom Reyl>The tolls rose last year.',
  '1\r\n00:00:01,000 --> 00:00:03,000\r\nAda Roe: The port handled 410 ships & 9 ferries.\r\n\r\n2\r\n0:1:03,5-->0:1:02,0\r\n{\\an8}It opened in\r\n1932.\r\n3\r\n01:00:01,000 --> 01:00:02,000\r\n>> [Tom Reyl] The tolls rose last year.\r\n\r\n\r\n',
  'WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n \nAda Roe: The port<00:00:01.500><c> handled</c>\n\n00:00:02.000 --> 00:00:03.000\nAda Roe: The port handled\n410 ships & 9 ferries.\n\n00:01:03.000 --> 00:01:04.000\n410 ships & 9 ferries.\nIt opened in 1932.\n\n01:00:01.000 --> 01:00:02.000\nTom Reyl: The tolls rose last year.\n',
])('captions as each tool writes them give the same claims: %#', async (text) => {
  expect(await read(text)).toEqual(SAID);
});

test('every word of every cue is read, wherever the cues break', () => {
  const word = fc.constantFrom('port', 'ships', '410', '1932', 'rose.', 'the');
  const cue = fc.array(word, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(cue, { minLength: 1 }), (cues) => {
      const lines = cues.map((words, at) => (words.length > 1 ? [...words, `w${at}`] : words).join(' '));
      const srt = lines
        .map((line, at) => `${at + 1}\n${clockTime(at)},000 --> ${clockTime(at + 1)},000\n${line}\n`)
        .join('\n');
      fc.pre(/[a-z\d]/.test(lines.join('')));
      expect(
        draftOfText(srt, 'a.srt')
          .map(({ text }) => text)
          .join(' '),
      ).toBe(lines.join(' '));
    }),
  );
});
