import type { ReactElement } from 'react';
import { type Calendar, daysBefore } from '../../core/calendar/calendar';
import { datesIn } from '../../core/calendar/dates';
import { DAY } from '../../core/clock';
import { counted } from '../../core/words';

const AHEAD = { 'Next day': 1, 'In 30 days': 30, 'In 365 days': 365 };

/** How today and some days to come would read. */
export function DatesPreview({
  calendar,
  dayNumber,
}: {
  calendar: Calendar | undefined;
  dayNumber: number;
}): ReactElement {
  function inFull(daysAhead: number): string {
    const { weekday, day, year } = datesIn(calendar).partsOf((dayNumber - 1 + daysAhead) * DAY);
    return [weekday, day, year].filter(Boolean).join(' ');
  }
  const festivals = calendar?.months.filter(({ days }) => days <= 1).length ?? 0;
  return (
    <>
      <p className="font-display text-xl text-brass">{inFull(0)}</p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3">
        {Object.entries(AHEAD).map(([label, days]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd>{inFull(days)}</dd>
          </div>
        ))}
      </dl>
      {calendar && !calendar.real && (
        <p className="text-muted">
          A year of {counted(daysBefore(calendar, 2) - daysBefore(calendar, 1), 'day')}:{' '}
          {counted(calendar.months.length - festivals, 'month')}
          {festivals > 0 && ` and ${counted(festivals, 'festival')}`}.
        </p>
      )}
    </>
  );
}
