import type { ReactElement } from 'react';
import type { Glance } from './glance';

const LOOKS = { condition: 'chip -mr-1 leading-3.5 text-brass', track: 'text-dire', stat: 'text-muted' };

export function GlanceLine({ items, omitted, isCrowded }: Glance): ReactElement {
  return (
    <ul
      className={`flex min-h-[18px] flex-wrap content-start gap-y-px ${isCrowded ? 'gap-x-2 text-xs' : 'gap-x-2.5 text-[13px] leading-[18px]'}`}
    >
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
