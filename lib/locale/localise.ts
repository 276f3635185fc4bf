import { browser } from 'wxt/browser';
import { setCatalogue } from './translate';

function lookUp(key: string): string {
  try {
    return browser.i18n.getMessage(key as never);
  } catch {
    // A card that outlived an update of the extension goes on in English.
    return '';
  }
}

/** Makes all text follow the browser's language. Each entry point that shows any calls this first. */
export function localise(): void {
  const locale = browser.i18n.getUILanguage().replace('_', '-');
  // The text in the code is the English, so nothing is looked up for it.
  if (locale.startsWith('en')) setCatalogue({ language: 'en', locale, lookUp: () => '' });
  else setCatalogue({ language: lookUp('language') || 'en', locale, lookUp });
}
