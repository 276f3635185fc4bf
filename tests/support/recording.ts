export const SAID = [
  'We built 400 homes in the harbour district last year.',
  'Rents have risen by 12 percent since then.',
];

export const CAPTIONS = `WEBVTT

00:01.000 --> 00:04.000
<v Ada Roe>Good evening to you all.

00:05.000 --> 00:08.000
<v Ada Roe>We built 400 homes in the

00:08.000 --> 00:11.000
<v Ada Roe>harbour district last year.

01:05.500 --> 01:08.000
<v Ben Oak>${SAID[1]}
`;

/** A WAV file, which a video element plays too. */
function silence(seconds) {
  const length = 8_000 * seconds;
  const file = Buffer.alloc(44 + length, 128);
  file.write('RIFF....WAVEfmt ....................data');
  const fields = { 4: 36 + length, 16: 16, 20: 0x10001, 24: 8_000, 28: 8_000, 32: 0x80001, 40: length };
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(at));
  return file;
}

/** Serves a recording, and gives its player. Both tracks are off, and the second is in the page's language. */
export function playerOn(site, name = 'video') {
  const body = silence(70);
  const headers = { 'content-type': 'audio/wav', 'accept-ranges': 'bytes', 'content-length': body.length };
  const vtt = (text) => site.add(text, { headers: { 'content-type': 'text/vtt' } });
  return `<${name} controls width="480" src="${site.add(body, { headers, path: '/debate.wav' })}">
    <track srclang="fr" src="${vtt('WEBVTT\n\n00:01.000 --> 00:04.000\nNous avons construit 400 logements.')}">
    <track srclang="en-GB" src="${vtt(CAPTIONS)}"></${name}>`;
}
