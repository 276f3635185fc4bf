import { DEFAULT_BAND } from '@/lib/check/rule';
import { inForceFirst, isTooSmall, type TrackRecord } from '@/lib/check/track-record';
import { hadSiteLists, hadSources, isRecordOf } from '@/lib/connect/rule-for';
import { locale, plural, t } from '@/lib/locale/translate';
import type { Setup } from '@/lib/storage/from-settings';
import type { TestSample } from '@/lib/storage/saved-tests';
import { sourceName } from '@/lib/wording/source-names';
import { SEARCH_MODES } from '../options/setting-names';
import type { Test } from '../stores/model-test-store';

export interface Now {
  setup: Setup;
  madeWith: TestSample['madeWith'];
  tests: Test[];
}

export function titleOf({ sample }: Test): string {
  return [
    sample.title,
    plural(sample.statements.length, '{count} claim', '{count} claims'),
    new Date(`${sample.date}T12:00`).toLocaleDateString(locale(), { dateStyle: 'medium' }),
    (sample.conditions?.searchMode ?? 'off') === 'off' ? t('from memory') : t('with a search'),
  ].join(' · ');
}

function setupChanges(
  { store, model, sample: { madeWith: then } }: Test,
  { setup, madeWith }: Now,
): string[] {
  if (store.setup === setup.testId) return [];
  if (model && model !== setup.checker.model) return [t('It tested another model, {model}.', { model })];
  if (!then) return [t('The prompts or the server have changed since.')];
  return [
    then.baseUrl !== madeWith?.baseUrl && t('It asked another server, {address}.', { address: then.baseUrl }),
    then.prompts !== madeWith?.prompts && t('The prompts have changed since.'),
  ].filter((change) => change !== false);
}

function settingChanges(record: TrackRecord, { settings, siteLists }: Setup): string[] {
  const { grounds = 'off', band = DEFAULT_BAND, sources = [] } = record;
  return [
    grounds !== settings.searchMode &&
      grounds !== 'given' &&
      t('“When to search” was “{mode}”.', { mode: t(SEARCH_MODES[grounds]) }),
    !isRecordOf(record, grounds, settings.band) && t('The unsure band was {low} to {high}.', { ...band }),
    !hadSources(record, settings.sources) &&
      t('Its sources were: {names}.', {
        names: sources.map(sourceName).join(', ') || sourceName('wikipedia'),
      }),
    !hadSiteLists(record, siteLists) && t('Your lists of sites have changed since.'),
  ].filter((change) => change !== false);
}

const changesSince = (test: Test, now: Now): string[] => [
  ...setupChanges(test, now),
  ...(test.trackRecord ? settingChanges(test.trackRecord, now.setup) : []),
];

/** The test whose figures a check made now would show. */
export function testInUse(now: Now): Test | undefined {
  const fitting = now.tests.filter((test) => changesSince(test, now).length === 0);
  const [first] = inForceFirst(fitting.flatMap(({ trackRecord }) => trackRecord ?? []));
  return fitting.find(({ trackRecord }) => trackRecord === first);
}

/** Why a test is not in use. Empty for the one that is, and for one that only awaits its result. */
export function whyNotInUse(test: Test, now: Now): string[] {
  const changes = changesSince(test, now);
  const winner = testInUse(now)?.trackRecord;
  if (changes.length > 0 || !test.trackRecord || !winner || winner === test.trackRecord) return changes;
  if (winner.bound || winner.calibration)
    return [t('You chose an error rate or a calibration from another test.')];
  return [isTooSmall(test.trackRecord) ? t('Another test tells more.') : t('A newer test took its place.')];
}
