import { Jimp } from 'jimp';
import { cardOf, select } from '../support/browser';
import { screenPoint } from '../support/desktop';
import { expect, test, testOnDesktop } from '../support/fixtures';
import { json } from '../support/server';
import { pickFigures } from '../support/story';

const png = (color) => new Jimp({ width: 300, height: 200, color }).getBuffer('image/png');

/** Serves pictures from another origin, to which the extension has no access. */
async function servePictures(caveat) {
  const colours = { red: 0xff0000ff, blue: 0x0000ffff };
  await caveat.context.route('https://pictures.example/*', async (route) => {
    const colour = colours[new URL(route.request().url()).pathname.slice(1)];
    await (colour ? route.fulfill({ body: await png(colour), contentType: 'image/png' }) : route.abort());
  });
}

const feed = (claim, media) =>
  `<article><img src="https://pictures.example/blue"></article>
   <article><img width="32" height="32" src="https://pictures.example/blue"><p id="claim">${claim}</p>${media}</article>`;

testOnDesktop(
  'on a click, the model is sent the picture and nothing around it',
  async ({ caveat, desktop, model, visit }) => {
    await servePictures(caveat);
    const page = await visit(
      `${feed('This photo shows a flood.', '<img src="https://pictures.example/red?a=1&b=2">')}
       <header style="position:fixed;inset:0 0 0 100px;background:blue;pointer-events:none"></header>`,
    );
    await select(page);
    await desktop.chooseInMenu(await screenPoint(page.locator('#claim')), 'Up', 'Up', 'Return');
    const card = cardOf(page);
    await expect(card).toContainText(/Likely false.*has not seen/);
    await expect(card.getByRole('link', { name: 'TinEye' })).toHaveAttribute(
      'href',
      'https://www.tineye.com/search/?url=https%3A%2F%2Fpictures.example%2Fred%3Fa%3D1%26b%3D2',
    );
    expect(JSON.stringify(model.requests)).not.toContain('data:image');

    await card.getByRole('button', { name: 'Show the model the picture' }).click();
    await expect(card).toContainText(
      'The model saw the picture. Seeing it does not prove when or where it was taken.',
    );
    await expect(card).not.toContainText('has not seen');
    await expect(card.getByRole('img', { name: 'The picture that was sent' })).toBeVisible();

    const { url } = model.requests.at(-1).body.messages[0].content[1].image_url;
    const { width, height, bitmap } = await Jimp.read(Buffer.from(url.split(',')[1], 'base64'));
    expect([width, height]).toEqual([expect.closeTo(300, -1), expect.closeTo(200, -1)]);
    expect(bitmap.data.filter((value, at) => at % 4 === 2 && value > 40)).toHaveLength(0);

    model.script.all = ({ body }, response) =>
      Array.isArray(body.messages[0].content)
        ? json(response, { error: { message: 'image_url is only supported by certain models.' } }, 400)
        : undefined;
    await card.getByRole('button', { name: 'Check again' }).click();
    await expect(card).toContainText('This model does not take images');
    await expect(card).not.toContainText('saw the picture');
    await card.getByRole('button', { name: 'Check without the picture' }).click();
    await expect(card).toContainText(/Likely false.*has not seen/);
  },
);

testOnDesktop('a video stays unexamined when its poster was seen', async ({ caveat, desktop, visit }) => {
  await servePictures(caveat);
  const page = await visit(
    feed('This video shows a flood.', '<video poster="https://pictures.example/red"></video>'),
  );
  await select(page);
  await desktop.chooseInMenu(await screenPoint(page.locator('#claim')), 'Up', 'Up', 'Return');
  await cardOf(page).getByRole('button', { name: 'Show the model a still of the video' }).click();
  await expect(cardOf(page)).toContainText(/saw the picture.*mentions a video, which the model has not seen/);
});

test('a broken picture gets a message, a private one no search links, and another post’s no offer', async ({
  caveat,
  model,
  visit,
}) => {
  await servePictures(caveat);
  let card = await caveat.check(
    await visit(
      feed(
        'This photo shows a flood.',
        '<img alt="x" style="display:block;width:200px;height:200px" src="/gone.png">',
      ),
    ),
  );
  await card.getByRole('button', { name: 'Show the model the picture' }).click();
  await expect(card.getByRole('alert')).toContainText('cannot be read');
  await expect(card.getByRole('link')).toHaveCount(0);
  expect(model.requests).toHaveLength(2);

  card = await caveat.check(await visit(feed('This photo shows a fire.', '')));
  await expect(card).toContainText(/Likely false.*has not seen/);
  await expect(card.getByRole('button', { name: /Show the model/ })).toHaveCount(0);
});

const image = (colour, more = '') =>
  `<img width="300" height="200" alt="${colour}" src="https://pictures.example/${colour}" ${more}>`;
const [RED, BLUE] = [image('red'), image('blue')];
const captioned = (picture, caption) => `<figure>${picture}<figcaption>${caption}</figcaption></figure>`;

test('a neighbour’s picture is never offered as the one', async ({ caveat, model, visit }) => {
  await servePictures(caveat);
  const page = await visit('');
  const CLAIM = '<p id="claim">This photo shows a flood.</p>';
  const OTHER = '<p>Look at my cat.</p>';
  // A string is the one sure picture, and a list is what the reader chooses from.
  const rows = [
    ['its own figure', captioned(BLUE, 'A cat.') + captioned(RED, CLAIM), 'red'],
    ['a figure with no picture', captioned(BLUE, 'A cat.') + captioned('', CLAIM), null],
    ['the next post, in a div', `<div>${CLAIM}</div><div>${BLUE}${OTHER}</div>`, null],
    ['the next post, in a list', `<ul><li>${OTHER}${BLUE}</li><li>${CLAIM}${RED}</li></ul>`, 'red'],
    ['a quoted post', `<article>${CLAIM}<div><b>bob</b>${OTHER}${BLUE}</div></article>`, null],
    ['the post that quotes', `<article>${OTHER}${BLUE}<blockquote>${CLAIM}</blockquote></article>`, null],
    [
      'a round avatar',
      `<article>${image('blue', 'style="border-radius:50%"')}${CLAIM}${RED}</article>`,
      'red',
    ],
    ['a named avatar', `<article><div class="avatar">${BLUE}</div>${CLAIM}</article>`, null],
    ['a teaser', `<article>${CLAIM}<a href="/cat">${BLUE}Cats</a></article>`, null],
    [
      'a figure with its own caption',
      `<article>${CLAIM}${captioned(BLUE, 'A cat.')}</article>`,
      ['Picture 1: blue'],
    ],
    ['two in one post', `<article>${CLAIM}${BLUE}${RED}</article>`, ['Picture 1: blue', 'Picture 2: red']],
  ];
  for (const [at, [name, body, expected]] of rows.entries()) {
    await test.step(name, async () => {
      await page.evaluate(
        (html) => Object.assign(document.body, { innerHTML: html }),
        body.replace('flood', `flood ${at}`),
      );
      const card = await caveat.check(page);
      await expect(card).toContainText(new RegExp(`flood ${at}\\..*Likely false.*has not seen`));
      const offer = card.getByRole('button', { name: 'Show the model the picture' });
      const origin = card.getByRole('link', { name: 'TinEye' });
      if (typeof expected === 'string')
        return expect(origin).toHaveAttribute('href', new RegExp(`${expected}$`));
      await expect(origin).toHaveCount(0);
      if (!expected) {
        await expect(card).toContainText('No picture on the page clearly belongs to these words.');
        return expect(offer).toHaveCount(0);
      }
      await offer.click();
      const thumbnails = card.getByRole('group', { name: /Which picture/ }).getByRole('button');
      await expect.poll(() => thumbnails.evaluateAll((all) => all.map((one) => one.title))).toEqual(expected);
    });
  }
  expect(JSON.stringify(model.requests)).not.toContain('data:image');

  await test.step('an article’s claims each have their own picture and speaker', async () => {
    const [flood, fire] = ['flood of 1931', 'fire of 1950'].map(
      (what) => `This photo shows the ${what} in the harbour, as it was seen from the old bridge.`,
    );
    const quoted = 'We have repaired 12 of the bridges in this city since the storm.';
    await page.evaluate(
      (html) => Object.assign(document.body, { innerHTML: html }),
      `<article><p>${'The harbour has seen much in its time, and its people remember it. '.repeat(4)}</p>
       ${captioned(RED, flood)}${captioned(BLUE, fire)}
       <blockquote><p>${quoted}</p><footer>— <cite>Ada Roe</cite></footer></blockquote></article>`,
    );
    model.script.other = pickFigures;
    const card = await caveat.checkPage(page);
    for (const [claim, colour] of [
      [flood, 'red'],
      [fire, 'blue'],
    ]) {
      await card.getByRole('button', { name: claim }).click();
      await expect(card.getByRole('link', { name: 'TinEye' })).toHaveAttribute(
        'href',
        new RegExp(`${colour}$`),
      );
      await expect(card.getByRole('button', { name: 'Show the model the picture' })).toBeVisible();
      await card.getByRole('button', { name: 'All claims' }).click();
    }
    await card.getByRole('button', { name: quoted }).click();
    await expect(card).toContainText('Said by Ada Roe');
  });
});

testOnDesktop(
  'of several pictures, only the chosen one is sent',
  async ({ caveat, desktop, model, visit }) => {
    await servePictures(caveat);
    const page = await visit(
      feed('This photo shows a flood.', BLUE + image('red', 'style="width:2400px;height:1600px"')),
    );
    await select(page);
    await desktop.chooseInMenu(await screenPoint(page.locator('#claim')), 'Up', 'Up', 'Return');
    const card = cardOf(page);
    await card.getByRole('button', { name: 'Show the model the picture' }).press('Enter');
    await expect(card.getByRole('button', { name: 'Picture 2: red' })).toBeVisible();
    expect(JSON.stringify(model.requests)).not.toContain('data:image');

    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(card).toContainText('The model saw the picture.');
    const { url } = model.requests.at(-1).body.messages[0].content[1].image_url;
    const { width, height, bitmap } = await Jimp.read(Buffer.from(url.split(',')[1], 'base64'));
    // It is larger than the window, and is sent whole.
    expect(width / height).toBeCloseTo(1.5, 1);
    expect(bitmap.data.filter((value, at) => at % 4 === 2 && value > 40)).toHaveLength(0);
  },
);
