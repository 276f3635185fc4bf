import { pdfOf, SCAN } from './documents';
import { redirect, send, startSourcesSite } from './sources-site';

const page = (...sentences) =>
  send(
    `<title>The Orla Bridge</title><article>${sentences.map((text) => `<p>${text}</p>`).join('')}</article>`,
  );

/** Pages for a draft to cite. */
export async function startLinkedSite() {
  const site = await startSourcesSite();
  Object.assign(site.routes, {
    '/bridge': page(
      'It is confirmed that the Orla Bridge opened in 1932.',
      'The mayor said: “We are proud of this bridge.”',
      'Officials denied that the toll is free.',
    ),
    '/opening': page('It is confirmed that the Orla Bridge opened in 1932.'),
    '/dead': send('Gone', {}, 404),
    '/moved': redirect('/'),
    '/wall': send(
      '<p>The bridge has a long story.</p><div class="paywall">Subscribe to continue reading.</div>',
    ),
    '/report.pdf': send(pdfOf([['It is confirmed that the Orla Bridge has 4 lanes.', 700]]), {
      'content-type': 'application/pdf',
    }),
    '/scan.pdf': send(pdfOf([SCAN]), { 'content-type': 'application/pdf' }),
  });
  return site;
}

/** Agrees with a passage that has the claim's last word, unless that passage denies it. */
export function readsPassages({ prompt, claim, step }) {
  const word = /(\w+)\W*$/.exec(claim ?? '')?.[1];
  const [line, number] = new RegExp(`^\\[(\\d+)\\].*\\b${word}\\b.*`, 'm').exec(prompt) ?? [];
  const truth = !line ? 0.5 : Number(!line.includes('denied'));
  if (step === 'gate') return String(truth);
  return step === 'explain'
    ? `I read ${line ? `[${number} ${truth ? 'supports' : 'contradicts'}]` : 'nothing'}. | ${5 + 90 * truth}`
    : undefined;
}

export const draftFor = ({ origin }) => `# The bridge has 4 towers

The Orla Bridge [opened](${origin}/bridge) in 1932. The [toll](${origin}/bridge#toll) is free. It is [painted](${origin}/bridge) green.

The mayor [said](${origin}/bridge) “we are ashamed of this bridge”. Crossings went from 40 to 50, a rise of 35%.

It cost [a fortune](${origin}/dead) to build. <script>document.title = 'ran'</script>The Orla Bridge [has](${origin}/report.pdf) 4 lanes.`;
