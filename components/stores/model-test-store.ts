import { create } from 'zustand';
import { DEFAULT_BAND } from '@/lib/check/rule';
import type { TrackRecord } from '@/lib/check/track-record';
import type { BatchControl } from '@/lib/connect/batch';
import { digest } from '@/lib/locale/digest';
import { today } from '@/lib/locale/today';
import { t } from '@/lib/locale/translate';
import type { Dataset } from '@/lib/research/datasets/dataset';
import { judgeModelTest } from '@/lib/research/model-test';
import type { Plan } from '@/lib/research/runs/answer';
import { LOG_VERSION, type RunRow } from '@/lib/research/runs/run-row';
import { remainingTasks, runTasks } from '@/lib/research/runs/runner';
import { loadSetup, type Setup } from '@/lib/storage/from-settings';
import { listTests, ModelTestStore, type TestSample } from '@/lib/storage/saved-tests';
import { startBatch, useBatch } from './batch-store';
import { announceSettings } from './settings-store';

export interface Test {
  store: ModelTestStore;
  sample: TestSample;
  model: string | undefined;
  /** Empty for a test of another model or other prompts. */
  rows: RunRow[];
  trackRecord: TrackRecord | null;
}

interface ModelTestState {
  setup: Setup | null;
  /** What a test that began now would be made with. */
  madeWith: TestSample['madeWith'];
  /** Newest first. */
  tests: Test[];
  /** The name of the test that the page's batch is running. */
  active: string | null;
}

export const useModelTest = create<ModelTestState>(() => ({
  setup: null,
  madeWith: undefined,
  tests: [],
  active: null,
}));

const FROM_MEMORY: NonNullable<TestSample['conditions']> = {
  searchMode: 'off',
  region: '',
  band: DEFAULT_BAND,
} as const;

let loads = 0;

export async function loadModelTests(): Promise<void> {
  const load = ++loads;
  if (useBatch.getState().running) return;
  const setup = await loadSetup();
  const { model, endpoint, options } = setup.checker;
  const madeWith = { model, baseUrl: endpoint?.baseUrl ?? '', prompts: await digest(options.prompts) };
  const tests = (await listTests()).map(async (store) => {
    const [sample, model, rows, trackRecord] = await Promise.all([
      store.sample(),
      store.model(),
      store.setup === setup.testId ? store.rows() : [],
      store.trackRecord(),
    ]);
    return sample ? [{ store, sample, model: sample.madeWith?.model ?? model, rows, trackRecord }] : [];
  });
  const loaded = (await Promise.all(tests)).flat();
  if (load === loads && !useBatch.getState().running)
    useModelTest.setState({ setup, madeWith, tests: loaded });
}

function update({ store }: Test, change: (test: Test) => Partial<Test>): void {
  useModelTest.setState(({ tests }) => ({
    tests: tests.map((test) => (test.store.name === store.name ? { ...test, ...change(test) } : test)),
  }));
}

export function planFor(
  { checker, testId, settings }: Setup,
  { name, date }: Pick<TestSample, 'name' | 'date'>,
): Plan {
  const { options, model } = checker;
  const evidence = options.searchMode === 'off' ? [] : settings.sources;
  return {
    run: { version: LOG_VERSION, method: 'caveat', model, dataset: name, setup: testId, date, evidence },
    languageModel: options.languageModel,
    options,
  };
}

async function changeRecord(
  test: Test,
  change: (stored: TrackRecord | null) => TrackRecord | null,
): Promise<void> {
  await test.store.changeTrackRecord(change);
  const trackRecord = await test.store.trackRecord();
  update(test, () => ({ trackRecord }));
  announceSettings();
}

/** Stores the record of the answers so far, which cards then show. What the user applied stays. */
export async function keepResult(test: Test): Promise<void> {
  const { searchMode, band, sources, siteLists } = test.sample.conditions ?? FROM_MEMORY;
  const { trackRecord } = judgeModelTest(await test.store.rows());
  await changeRecord(test, (before) => ({
    ...trackRecord,
    grounds: searchMode,
    sources,
    siteLists,
    band,
    calibration: before?.calibration ?? null,
    bound: before?.bound,
  }));
}

async function run(setup: Setup, test: Test, control: BatchControl): Promise<void> {
  const { store, sample } = test;
  useModelTest.setState({ active: store.name });
  // An earlier calibration, or a fact-checker's rating of these very claims, would flatter the model.
  const { sources: _, siteLists, ...conditions } = sample.conditions ?? FROM_MEMORY;
  const tested = await loadSetup({ ...conditions, trackRecords: [], withoutFactCheckers: true });
  if (tested.testId !== setup.testId)
    throw new Error(t('The settings changed in another tab. Reload this page.'));
  if (conditions.searchMode !== 'off' && tested.siteLists !== siteLists)
    throw new Error(t('This test began with other site lists. Put them back, or start a new test.'));
  const tasks = remainingTasks(sample.statements, 1, await store.rows());
  const gaveUp = await runTasks(tasks, planFor(tested, sample), store, {
    ...control,
    onRow: (row) => update(test, ({ rows }) => ({ rows: [...rows.filter(({ id }) => id !== row.id), row] })),
  });
  // A test that broke off must not replace a whole one unasked.
  const answered = (await store.rows()).filter(({ error }) => !error).length;
  if (!control.abort.aborted && !gaveUp && answered >= sample.statements.length * 0.9) await keepResult(test);
}

async function start(testOf: (setup: Setup) => Test | Promise<Test>): Promise<void> {
  const { setup } = useModelTest.getState();
  if (!setup) return;
  const lock = { name: 'model-test', busy: t('A test is already running in another tab.') };
  await startBatch(lock, setup.checker, async (control) =>
    run(setup, await testOf(setup), control).finally(() => useModelTest.setState({ active: null })),
  );
}

export const resumeTest = (test: Test): Promise<void> => start(() => test);

export function startTest(claims: Dataset, title: string): Promise<void> {
  return start(async (setup) => {
    const { searchMode, region, rule } = setup.checker.options;
    const sample = {
      ...claims,
      title,
      date: today(),
      madeWith: useModelTest.getState().madeWith,
      conditions: {
        searchMode,
        region,
        band: rule.band,
        sources: searchMode === 'off' ? undefined : setup.settings.sources,
        siteLists: setup.siteLists,
      },
    };
    const test = {
      store: await ModelTestStore.begin(setup.testId, sample),
      sample,
      model: setup.checker.model,
      rows: [],
      trackRecord: null,
    };
    useModelTest.setState(({ tests }) => ({ tests: [test, ...tests] }));
    return test;
  });
}

/** An error rate replaces any other that was chosen for the same grounds. */
export async function chooseBound(chosen: Test, bound: TrackRecord['bound']): Promise<void> {
  for (const test of useModelTest.getState().tests) {
    const isRival =
      test.store.setup === chosen.store.setup &&
      (test.trackRecord?.grounds ?? 'off') === (chosen.trackRecord?.grounds ?? 'off');
    const own = test.store.name === chosen.store.name ? bound : undefined;
    if (isRival) await changeRecord(test, (stored) => stored && { ...stored, bound: own });
  }
}

export const undoPlatt = (test: Test): Promise<void> =>
  changeRecord(test, (stored) => stored && { ...stored, calibration: null });

export async function removeTest(test: Test): Promise<void> {
  await test.store.remove();
  await loadModelTests();
  announceSettings();
}
