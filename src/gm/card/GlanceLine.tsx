import type { ReactElement } from 'react';
import type { GlanceItem } from './glance';

const LOOKS = { condition: 'chip -mr-1 leading-4 text-brass', track: 'text-dire', stat: 'text-muted' };

export function GlanceLine({ items, omitted }: { items: GlanceItem[]; omitted: number }): ReactElement {
  return (
    <ul className="flex min-h-[18px] flex-wrap content-start gap-x-2.5 gap-y-px text-[13px] leading-[18px]">
      {items.map(({ kind, name, value, change, title }) => (
        <li key={`${kind} ${name}`} title={title} className={LOOKS[kind]}>
          {name}
          {value && <b className={kind === 'stat' ? 'text-ink' : ''}>{` ${value}`}</b>}
          {change}
        </li>
      ))}
      {omitted > 0 && <li className="font-semibold text-brass">+{omitted} more</li>}
    </ul>
  );
}
