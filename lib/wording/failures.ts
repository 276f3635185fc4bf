import { toFailure } from '@/lib/check/errors';
import type { FailureCode } from '@/lib/check/failure-codes';
import type { Failure } from '@/lib/check/schema';
import { msg, t } from '@/lib/locale/translate';
import { oneLine } from '@/lib/text/one-line';
import { sourceName } from './source-names';

const TOO_LONG_FOR_MODEL = msg(
  'The input is longer than the model’s context window. Choose a shorter passage, or a model with a larger context.',
);
const COPY_KEY = msg('Copy a valid key from your account and try again.');
const AGAIN_SOON = msg('Check again in a moment.');
const FASTER_MODEL = msg('Check again, or use a faster model.');
const UNREACHABLE = msg('Could not reach {host}: the connection was refused, reset or blocked.');

function notAnApi(what: string): string {
  return t(
    'The server sent {what} in place of a model’s reply. Check the base URL (most end in /v1), and whether your network wants you to sign in.',
    { what },
  );
}

function workerStopped(cause: string): string {
  return t(
    'The on-device checker stopped ({cause}). Close some tabs and check again, or delete it in the settings and download it anew.',
    { cause },
  );
}

/** Each names the cause and the remedy: one text, several in a row, or a function of the failure's `params`. */
const WORDING: Record<FailureCode, string | string[] | ((params: Failure['params']) => string)> = {
  'no-model': msg('Choose a model in Caveat’s settings. Your claim is kept until then.'),
  'no-key': msg('Add your {provider} API key in the settings. Your claim is kept.'),
  'not-downloaded': msg('Download the on-device checker in the settings. Your claim is kept.'),

  'empty-claim': msg('The claim is empty. Highlight or type a sentence to check.'),
  'claim-too-long': msg(
    'The claim has {length} characters, and the limit is {limit}. Choose a shorter passage.',
  ),
  'context-too-long': msg(
    'The context has {length} characters, and the limit is {limit}. Give only what the claim refers to.',
  ),
  'unreadable-page': msg(
    'The shortcut cannot read this page. Right-click the highlighted text, or paste it into the popup.',
  ),
  'unreadable-frame': msg(
    'The shortcut cannot reach text in this frame. Right-click the highlighted text and choose Caveat.',
  ),
  'password-field': msg('Caveat never reads a password field. Highlight a claim in the page.'),
  'unreadable-article': msg('Caveat cannot read this page. Paste a claim from it into the popup.'),
  'article-too-long': msg(
    'This article has {length} characters, and the limit is {limit}. Highlight the claims to check.',
  ),
  'no-article': msg('No article was found on this page. Highlight a claim and right-click it.'),
  'unreadable-picture': msg('The model could not read this picture. Try another, or a PNG or JPEG copy.'),
  'cannot-split': msg('This could not be split. Highlight one part at a time.'),
  'too-many-parts': msg('This holds {count} claims, and the limit is {limit}. Highlight less.'),
  'malformed-key': msg('The key holds a character that no key has. Copy it again in full.'),
  'malformed-url': msg('The URL must be an http or https address.'),
  'url-with-password': msg('The URL must not hold a user name or password.'),
  'prompt-without-statement': (params) =>
    t('The {name} prompt cannot be used. {problem}', {
      ...params,
      problem: t('It must contain {statement}, where the claim goes.'),
    }),

  'key-refused': [msg('{host} did not accept the API key.'), COPY_KEY],
  'key-needed': ({ host = '' }) => `${t('{provider} needs an API key.', { provider: host })} ${t(COPY_KEY)}`,
  'browser-calls-forbidden': msg(
    'Your organisation at {host} forbids calls from a browser. Use another account’s key.',
  ),
  'access-denied': msg('{host} denied access. Check your key’s permissions and region.'),
  'no-credit': msg(
    'Your account at {host} is out of credit or over its quota. Add credit on its billing page.',
  ),
  'spend-limit': msg(
    'Your account at {host} has reached its spending limit. Raise the limit there, or wait until it is reset.',
  ),
  'daily-quota': msg(
    'Your daily quota at {host} is used up. Wait until tomorrow, or change your plan or model.',
  ),
  'no-endpoints': msg(
    '{host} has no provider for “{model}” that fits this request. Look at your privacy and provider settings there, or choose another model.',
  ),
  'rate-limit': msg('You have reached the rate limit at {host}. Wait {seconds} seconds, then check again.'),
  'server-error': [msg('{host} had a server error ({status}).'), AGAIN_SOON],
  'error-in-reply': [msg('{host} reported an error during the reply.'), AGAIN_SOON],
  unreachable: [
    UNREACHABLE,
    msg('Check your connection, the base URL, and that Caveat is allowed to reach it.'),
  ],
  'local-server-unreachable': [
    UNREACHABLE,
    msg('Check that the server is running, the base URL, and that Caveat is allowed to reach it.'),
  ],
  'origin-refused': msg(
    '{host} refuses requests from extensions. Allow Caveat access to it in the settings. For Ollama, you can instead set OLLAMA_ORIGINS=chrome-extension://*,moz-extension://* and restart it.',
  ),
  'model-not-found': msg(
    '{host} has no model “{model}”. It may be retired or misspelt. Choose one from the provider’s current list.',
  ),
  'too-long-for-model': TOO_LONG_FOR_MODEL,
  'too-long-for-ollama': [TOO_LONG_FOR_MODEL, msg('In Ollama, OLLAMA_CONTEXT_LENGTH sets it.')],
  'no-images': msg(
    'This model does not take images. Choose one that does, or check the claim without the picture.',
  ),
  'request-rejected': msg('{host} rejected the request ({status}). Check the model’s name, or try another.'),
  'no-chat-api': msg(
    '{host} has no chat API at this address ({status}). Check the base URL: most end in /v1.',
  ),
  'sent-web-page': () => notAnApi(t('a web page')),
  'sent-redirect': () => notAnApi(t('a redirect')),
  'sent-other-api': () => notAnApi(t('another API’s stream')),
  'sent-unreadable': () => notAnApi(t('something unreadable')),
  silent: [msg('The model stalled: it sent nothing for {seconds} seconds.'), FASTER_MODEL],
  'never-ended': [msg('The model was still writing after {seconds} seconds.'), FASTER_MODEL],
  'cut-off': msg('The reply was cut off: the connection ended before the model finished. Check again.'),
  'output-limit': msg(
    'The reply was cut off at the model’s output limit. Check again, or use a model that answers more briefly.',
  ),
  'output-limit-while-reasoning': msg(
    'The model reached its output limit while still reasoning. Use a model that reasons less.',
  ),
  'content-filter': msg(
    'The provider’s content filter blocked this. Reword the claim, or use another provider.',
  ),
  'empty-reply': msg('The model sent an empty reply. Check again, or try another model.'),
  'reply-too-large': msg('The reply passed the limit of 2 MB without ending. Try another model.'),

  'browser-model-not-ready': msg('The browser’s model is not ready. Set it up in the settings.'),
  'browser-model-failed': msg(
    'The browser’s model failed ({cause}). Check again, or choose another in the settings.',
  ),
  'too-long-for-browser-model': msg('This is too long for the browser’s model. Choose a shorter passage.'),
  'browser-model-no-images': msg('The browser’s model is given no pictures. Choose another in the settings.'),
  'browser-model-stalled': msg('The browser’s model stopped answering. Check again.'),
  'browser-model-never-ended': msg('The browser’s model did not stop writing. Check again.'),

  'worker-failed': ({ cause }) => workerStopped(String(cause)),
  'worker-did-not-start': () => workerStopped(t('it did not start')),
  'worker-died': () => workerStopped(t('it may have run out of memory')),
  'download-damaged': msg('The download arrived damaged and was discarded. Try again.'),
  'download-not-stored': msg('The download could not be stored. Free some disk space and try again.'),
  'download-refused': msg('{host} refused the download ({status}). Try again later.'),
  'download-broke-off': msg(
    'The download from {host} broke off. Check your connection and try again: it goes on where it stopped.',
  ),

  'search-unreachable': msg(
    'It could not be reached. Check your connection, and that Caveat is allowed to reach it.',
  ),
  'search-timed-out': msg('It did not answer within {seconds} seconds.'),
  'search-key-refused': msg('It did not accept the key. Check the key in the settings.'),
  'search-key-missing': msg('It needs its key. Add that in the settings.'),
  'search-address-missing': msg('It needs its address. Add that in the settings.'),
  'search-rate-limit': msg('Its rate limit was reached. Try again later.'),
  'search-plan-limit': msg('Your plan’s searches are used up. Wait for the next period, or change the plan.'),
  'search-spend-limit': msg('Your pay-as-you-go limit is reached. Raise it in your account there.'),
  'search-api-disabled': msg(
    'The Fact Check Tools API is switched off for this key’s project. Enable it in the Google Cloud console.',
  ),
  'search-server-error': msg('It had a server error ({status}).'),
  'search-refused': msg('It refused the request ({status}). Check its address.'),
  'search-too-large': msg('Its reply passed the limit of 2 MB.'),
  'search-unreadable': msg('It sent an unreadable reply. Check its address.'),
  'search-reported-error': msg('It reported an error. Try again later.'),
  'search-json-off': msg(
    'This instance has JSON switched off. Add json to search.formats in its settings.yml.',
  ),
  'search-engines-silent': msg('Its search engines did not respond.'),
  'search-not-offered': msg('Only OpenAI and OpenRouter have a built-in search.'),

  'page-not-allowed': msg('Caveat is not allowed to read {origin}.'),
  'page-private': msg('It is at a private or local address, which Caveat does not follow.'),
  'page-bad-address': msg('It leads to an address that Caveat cannot follow.'),
  'page-left-out': msg('It leads to the claim’s own page, or to one that is left out.'),
  'page-blocked': msg('{site} is on your list of blocked sites, so its pages are not read.'),
  'page-unreachable': msg('The site could not be reached.'),
  'page-timed-out': msg('It did not answer within {seconds} seconds.'),
  'page-busy': msg('The site is busy or has a fault ({status}).'),
  'page-refused': msg('The site did not give the page ({status}).'),
  'page-redirects': msg('It passed the limit of {limit} redirects.'),
  'page-too-large': msg('It passed the limit of 10 MB.'),
  'page-file-too-large': msg('It passed the limit of 50 MB.'),
  'page-too-long': msg('Its text passed the limit of {limit} characters.'),
  'page-other': msg(
    'It has little text, and none on this subject. It may be a notice or a check for robots.',
  ),
  'page-part-scan': msg('Some of its pages are scans, which were not read. The others do not say this.'),
  'page-not-attached': msg('This file is not among the draft’s sources. Add it.'),
  'page-not-text': msg('It is neither a web page nor plain text.'),
  'page-no-text': msg('No text could be read from it.'),
  'page-restricted': msg('It seems to be behind a paywall, a sign-in or a notice.'),
  'doi-missing': msg('The DOI {doi} does not exist. Check it against the paper.'),
  'crossref-refused': msg('It refused the request ({status}).'),
  'page-home': msg('It now leads to the site’s home page.'),
  'page-gone': msg('The site says that the page is gone.'),
  'page-scan': msg('It is a PDF with no text, such as a scan.'),
  'page-language': msg(
    'The on-device checker needs its second download to read another language than English.',
  ),
  'page-differs': msg(
    'It lacks the snippet’s words. It may be behind a paywall or a cookie notice, or have moved.',
  ),

  cancelled: msg('You cancelled this check.'),
  interrupted: msg(
    'The browser stopped this check before it finished. Nothing is sent again unless you ask.',
  ),
  text: ({ text }) => String(text),
};

/** Any failure may carry two more `params`: what the provider `said`, and the `source` whose search failed. */
export function failureText({ code, params }: Failure): string {
  const wording = WORDING[code];
  const sentences =
    typeof wording === 'function' ? [wording(params)] : [wording].flat().map((one) => t(one, params));
  if (params.said) sentences.push(t('It said: “{words}”', { words: params.said }));
  const failure = oneLine(sentences.join(' '));
  return params.source
    ? t('Search failed at {source}: {failure}', { source: sourceName(String(params.source)), failure })
    : failure;
}

export const messageOf = (error: unknown): string => failureText(toFailure(error));
