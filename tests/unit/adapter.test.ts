import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ADAPTER_FILE, hasAdapter, openAdapter } from '@/lib/on-device/adapter';
import { narrow, widen } from '@/lib/on-device/half-floats';
import { ENTAILMENT_MODEL, MULTILINGUAL_MODEL } from '@/lib/on-device/model-files';
import { cover } from '@/lib/support/cover';

describe('the adapter', () => {
  const header = JSON.stringify({
    'w.up': { dtype: 'F32', shape: [2, 2], data_offsets: [0, 16] },
    'w.down': { dtype: 'F32', shape: [2, 3], data_offsets: [16, 40] },
  });
  const file = new Blob([
    BigUint64Array.of(BigInt(header.length)),
    header,
    Float32Array.of(1, 0, 2, -1, 1, 2, 3, 0.5, 0, 8),
  ]);
  async function merged(name, shape) {
    const halves = Uint16Array.from([1, 1, 1, 0, 0, 0], narrow);
    await (await openAdapter(file))(name, { dtype: 'F16', shape, bytes: new Blob() }, halves.buffer);
    return Array.from(halves, widen);
  }

  test('adds its product to the matrices that it names, and refuses one of another shape', async () => {
    expect(await merged('w', [2, 3])).toEqual([2, 3, 4, 1.5, 4, -2]);
    expect(await merged('other', [2, 3])).toEqual([1, 1, 1, 0, 0, 0]);
    await expect(merged('w', [3, 2])).rejects.toThrow('does not fit');
  });

  test('is for the English model alone, and has 3 MB at most', () => {
    expect([ENTAILMENT_MODEL, MULTILINGUAL_MODEL].map(hasAdapter)).toEqual([true, false]);
    expect(readFileSync(`public/${ADAPTER_FILE}`).length).toBeLessThanOrEqual(3e6);
  });

  test('leaves every finite 16-bit float as it is, and rounds others to the nearest', () => {
    const finite = Array.from({ length: 0x10000 }, (_, half) => half).filter(
      (half) => (half & 0x7fff) < 0x7c00 && half !== 0x8000,
    );
    expect(finite.filter((half) => narrow(widen(half)) !== half)).toEqual([]);
    expect([0x3c00, 0xc100, 1].map(widen)).toEqual([1, -2.5, 2 ** -24]);
    expect([1.0004, 1.0006, 1.9999].map(narrow)).toEqual([0x3c00, 0x3c01, 0x4000]);
  });
});

describe('the sentences that cover a claim', () => {
  const PAGE = [
    'The river is wide.',
    'Ines Roe was an engineer.',
    'She designed the Orla Bridge.',
    'Ferries are slow.',
    'The bridge opened in 1931.',
    'A post says that the tunnel flooded.',
    'That is false.',
  ];

  test.each([
    ['The Orla Bridge opened in 1931.', [], [1, 2, 4]],
    ['The tunnel flooded.', [], [5, 6]],
    ['The river is wide.', [3, 99], [0, 3]],
    ['Cats purr.', [], []],
  ])('%s, with the seed %j', (claim, seed, expected) => {
    expect(cover(claim, 'en', PAGE, seed)).toEqual(expected);
  });

  test('are five at most, and add nothing past 140 words', () => {
    const words = ['oak', 'elm', 'ash', 'fir', 'yew', 'pine'];
    expect(cover(words.join(' '), 'en', words)).toHaveLength(5);
    const padded = (length) => words.map((word) => `${word}${' and'.repeat(length)}`);
    expect(cover(words.join(' '), 'en', padded(60))).toHaveLength(2);
    expect(cover(words.join(' '), 'en', padded(200))).toHaveLength(1);
  });
});
