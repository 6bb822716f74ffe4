// Counts and lists in messages, for the package and the page alike. They are English in every locale.

/** With thousands marks. */
export const formatCount = (count: number): string => Math.round(count).toLocaleString("en");

/** "1 row", "1,200 rows". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** "a, b and c". */
export const formatList = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

/** The same, of the first few items and how many more. */
export function listed<Item>(items: readonly Item[], describe: (item: Item) => string, most = 5): string {
  // The last item takes no more room than "1 more".
  const parts = items.slice(0, items.length === most + 1 ? undefined : most).map((item) => describe(item));
  return formatList(
    items.length > parts.length ? [...parts, `${formatCount(items.length - most)} more`] : parts,
  );
}
