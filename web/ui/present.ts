/** The items that are there, of a list in which some are written `condition && item`. */
export const present = <Item>(items: (Item | false | null | undefined)[]): Item[] =>
  items.filter((item): item is Item => Boolean(item));
