import type { Calendar, Preview, Setup } from '../api/types.ts';
import { Choice, Input, Select, Unseen } from '../ui/fields.tsx';
import { Callout } from '../ui/messages.tsx';
import { Card } from '../ui/page.tsx';

export type Dates = NonNullable<Setup['calendar']>;
type Range = NonNullable<Calendar['exams']>;

const SEASONS = { fall: 'Fall', winter: 'Winter', spring: 'Spring', summer: 'Summer' };
const BLANK = { start: '', end: '' };
const DATE = { type: 'date', max: '9999-12-31' };

/** The dates as the server takes them. A range with no last day is one day long. */
export function tidyDates({ season, start, end, holidays, exams }: Dates): Dates {
  const whole = (range: Range): Range => ({ start: range.start, end: range.end || range.start });
  return {
    season,
    start: start || undefined,
    end: end || undefined,
    holidays: holidays?.map(whole),
    exams: exams?.start ? whole(exams) : undefined,
  };
}

interface Props {
  readonly preview: Preview;
  readonly dates: Dates;
  /** The term that the dates were entered for, where that was another. */
  readonly carriedFrom?: string;
  readonly onChange: (dates: Dates) => void;
}

export function TermDates({ preview, dates, carriedFrom, onChange }: Props) {
  const { season, start = '', end = '', exams = BLANK, holidays } = { ...preview.calendar, ...dates };
  const days = holidays ?? [];
  const set = (part: Dates): void => onChange({ ...dates, ...part });
  const setHoliday = (index: number, holiday: Range): void => set({ holidays: days.with(index, holiday) });
  return (
    <Card title="Term dates and holidays">
      <p className="muted">
        {preview.dated
          ? 'The schedule gives its own meeting dates. Add the days with no classes, so that contact minutes are counted exactly.'
          : "The schedule gives no meeting dates, so contact minutes are counted from the term's. Without them, that rule is not checked."}
      </p>
      {carriedFrom && (
        <Callout tone="warn">
          <p>These dates were entered for {carriedFrom}, and this schedule is of another term.</p>
        </Callout>
      )}
      <div className="dates">
        <Input
          {...DATE}
          label="First day of classes"
          value={start}
          required={end !== ''}
          onChange={({ target }) => set({ start: target.value })}
        />
        <Input
          {...DATE}
          label="Last day of classes"
          value={end}
          min={start}
          required={start !== ''}
          onChange={({ target }) => set({ end: target.value })}
        />
        <Input
          {...DATE}
          label="Exams begin"
          value={exams.start}
          required={exams.end !== ''}
          onChange={({ target }) => set({ exams: { ...exams, start: target.value } })}
        />
        <Input
          {...DATE}
          label="Exams end"
          value={exams.end}
          min={exams.start}
          onChange={({ target }) => set({ exams: { ...exams, end: target.value } })}
        />
        <Select
          label="Season"
          blank="Automatic"
          choices={SEASONS}
          value={season ?? ''}
          onChange={({ target }) => set({ season: (target.value || undefined) as Dates['season'] })}
        />
      </div>
      {days.map((holiday, index) => (
        <div key={index} className="dates" role="group" aria-label={`Holiday ${index + 1}`}>
          <Input
            {...DATE}
            label="No classes from"
            required
            value={holiday.start}
            onChange={({ target }) => setHoliday(index, { ...holiday, start: target.value })}
          />
          <Input
            {...DATE}
            label="Through (optional)"
            min={holiday.start}
            value={holiday.end}
            onChange={({ target }) => setHoliday(index, { ...holiday, end: target.value })}
          />
          <p>
            <button
              type="button"
              className="quiet"
              onClick={() =>
                set({ holidays: days.length > 1 || preview.calendar.holidays ? days.toSpliced(index, 1) : undefined })
              }
            >
              Remove<Unseen> holiday {index + 1}</Unseen>
            </button>
          </p>
        </div>
      ))}
      <div className="row">
        <button type="button" onClick={() => set({ holidays: [...days, BLANK] })}>
          Add a holiday or break
        </button>
        {days.length === 0 && (
          <Choice
            type="checkbox"
            checked={holidays !== undefined}
            onChange={({ target }) => set({ holidays: target.checked ? [] : undefined })}
          >
            This term has none
          </Choice>
        )}
      </div>
    </Card>
  );
}
