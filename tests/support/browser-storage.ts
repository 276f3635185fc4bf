import 'fake-indexeddb/auto';

// What the history needs of a browser. Node 20 has no `groupBy`.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce(
    (groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]),
    new Map(),
  );
Object.groupBy ??= (items, keyOf) => Object.fromEntries(Map.groupBy(items, keyOf));
