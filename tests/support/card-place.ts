/** Whether the card is wholly in the window, and covers none of an element. */
export const cardIsClearOf = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const [words, card] = [element, document.querySelector('caveat-card')].map((one) =>
      one.getBoundingClientRect(),
    );
    const isApart =
      card.top >= words.bottom ||
      card.bottom <= words.top ||
      card.left >= words.right ||
      card.right <= words.left;
    return isApart && card.top >= 0 && card.bottom <= innerHeight && card.height > 0;
  });
