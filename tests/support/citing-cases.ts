const [FERRY, LIBRARY] = [
  'The Orvale ferry carried 61,000 passengers in 2023',
  'The Tessick library lent 9,400 books in March',
];
const at = (name) => `https://${name}.example/a`;
const link = (name, words, more = '') => `<a href="${at(name)}" ${more}>${words}</a>`;
const pill = (name, words) =>
  `<span><a href="${at(name)}" style="display:inline-flex;font-size:10px;background:#eee"><span>${words}</span><span>+1</span></a></span>`;
const note = (id, label) => `<sup><a href="#${id}">${label}</a></sup>`;
const list = (...names) =>
  `<ol>${names.map((name) => `<li>${link(name, `About the ${name}`)}`).join('')}</ol>`;
const [ferry, library] = [
  [`${FERRY}.`, 'ferry'],
  [`${LIBRARY}.`, 'library'],
];

/** Pages in which `#claim` is highlighted, and each sentence that is then reviewed, with the sites that it cites. */
export const CITING_CASES = [
  ['a link', `<p id="claim">${FERRY.replace('carried', link('ferry', 'carried'))}.</p>`, [ferry]],
  [
    'labels in brackets',
    `<p id="claim">${FERRY}. (${link('ferry', 'The Orvale Post')}) ${LIBRARY}. (${link('library', 'Tessick Times')})</p>`,
    [ferry, library],
  ],
  [
    'labels in boxes',
    `<p id="claim">${FERRY}. ${pill('ferry', 'Orvale Post')} ${LIBRARY}${pill('library', 'tessick')}.</p>`,
    [ferry, library],
  ],
  ['an icon', `<p id="claim">${FERRY}. ${link('ferry', '<svg width="12" height="12"></svg>')}</p>`, [ferry]],
  [
    'numbers that link',
    `<p id="claim">${FERRY}<sup>${link('ferry', 1)}</sup>. ${LIBRARY}${link('library', '[2]')}${link('mill', '[3]')}.</p>`,
    [ferry, [...library, 'mill']],
  ],
  [
    'numbers and a list',
    `<div><p id="claim">${FERRY}[1]. ${LIBRARY}[2][3].</p></div><h1>Sources</h1>${list('ferry', 'library', 'mill')}`,
    [ferry, [...library, 'mill']],
  ],
  ['a raised number', `<p id="claim">${LIBRARY}.<sup>2</sup></p>${list('ferry', 'library')}`, [library]],
  [
    'a range, in plain text',
    `<pre><span id="claim">${LIBRARY} [1–2].</span>\n\nReferences\n\n[1] Ames R. ${at('library')}\n[2] Bohl T. ${at('mill')}</pre>`,
    [[...library, 'mill']],
  ],
  [
    'notes on lines of one paragraph',
    `<p id="claim">${LIBRARY} [2].</p><p>[1] ${at('ferry')}<br>[2] ${at('library')}</p>`,
    [library],
  ],
  [
    'an address in full-width brackets',
    `<p id="claim">${FERRY}（${at('ferry')}）。</p>`,
    [[`${FERRY}。`, 'ferry']],
  ],
  [
    'footnotes, one of them “Ibid.”',
    `<p id="claim">${FERRY}.${note('a', 1)} ${LIBRARY}.${note('b', 2)}</p><ol><li id="a">${at('ferry')}<li id="b">Ibid., p. 4.</ol>`,
    [ferry, [library[0], 'ferry']],
  ],
  [
    'a short note, a folded list, and a link that only explains a word',
    `<p id="claim">${FERRY.replace('Orvale', '<a href="/orvale">Orvale</a>')}.${note('a', '[1]')}</p>
     <details><p id="a"><a href="#claim">^</a> <a href="#b">Ames 2024</a><p id="b">${link('ferry', 'Figures')}, <a href="/post">Post</a></details>`,
    [ferry],
  ],
  [
    'part of a sentence, without its mark',
    `<p>${FERRY}.${note('a', 1)} <span id="claim">${LIBRARY}</span>.${note('b', 2)}</p><p id="a">${link('ferry', 'Ferry')}<p id="b">${link('library', 'Loans')}`,
    [library],
  ],
  [
    'one link for a paragraph',
    `<p id="claim">${link('ferry', FERRY)}. ${LIBRARY}.</p>`,
    [ferry, [library[0]]],
  ],
  [
    'the first of two answers',
    `<div><p id="claim">${FERRY} [1].</p>${list('ferry')}</div><div><p>${LIBRARY} [1].</p>${list('library')}</div>`,
    [ferry],
  ],
  [
    'another answer’s list',
    `<article><p id="claim">${FERRY} [1].</p></article><article><p>${LIBRARY} [1].</p>${list('library')}</article>`,
    null,
  ],
  ['a neighbour’s link', `<p>${link('ferry', FERRY)}. <span id="claim">${LIBRARY}.</span></p>`, null],
  ['a hidden link', `<p id="claim">${FERRY}.${link('ferry', 'Post', 'hidden')}</p>`, null],
];
