import type { MenuItem } from '../rules/mechanic';
import { usualServing } from '../rules/menu';
import { costOf, goodsOf, partsIn, priceOf } from '../rules/prices';
import type { Ruleset } from '../rules/ruleset';
import type { Rulebook } from '../tables/table';
import { keepsTabs, showMoney } from './belongings';

/** What the usual serving would put on a tab, if anything. */
export function priceTag(ruleset: Ruleset, book: Rulebook, item: MenuItem): string | undefined {
  if (!keepsTabs(book) || item.kind === 'poison') return undefined;
  const { options } = usualServing(item);
  const cost = costOf(priceOf(book.trade, item) * goodsOf(item, options).factor, partsIn(item, options));
  return cost > 0 ? showMoney(ruleset, book, cost) : undefined;
}
