import type { DateOrder, ImportSettings } from '../../domain/import-settings.ts';
import type { InputNotice } from '../../domain/imported.ts';
import type { IsoDate, Meeting } from '../../domain/schedule.ts';
import { dateOrderIn, isoDate, parsePrintedDate, type PrintedDate } from '../values/dates.ts';
import { parseDays, thursdayIn, type Thursday } from '../values/days.ts';
import { middleOfTerm } from '../values/terms.ts';
import { parseTimes, uses24Hours } from '../values/times.ts';
import type { MeetingText } from './meeting-pattern.ts';

/** A meeting's words with the name of its term, which may give its dates their year. */
export interface TermMeeting extends MeetingText {
  readonly term: string;
}

type Dates = Pick<Meeting, 'firstDate' | 'lastDate' | 'fault'>;

function nearest(date: PrintedDate, anchor: number): IsoDate {
  const year = new Date(anchor).getUTCFullYear();
  const away = (candidate: number): number => Math.abs(Date.parse(isoDate(date, candidate)) - anchor);
  return isoDate(date, [year - 1, year + 1].find((other) => away(other) < away(year)) ?? year);
}

/** Reads a file's meetings, in the ways of writing days, times and dates that the file as a whole shows. */
export class MeetingReader {
  readonly notices = new Map<string, InputNotice>();
  private readonly file: string;
  private readonly settings: ImportSettings;
  private readonly thursday: Thursday;
  private readonly clock24: boolean;
  private readonly order: DateOrder | undefined;

  /** `usualOrder` is that of a system which writes its dates one way unless it is set otherwise. */
  constructor(texts: readonly MeetingText[], file: string, settings: ImportSettings, usualOrder?: DateOrder) {
    const distinct = (pick: (text: MeetingText) => string): string[] => [...new Set(texts.map(pick))];
    const spans = distinct(({ first, last }) => `${first}\n${last}`).map(
      (span) => span.split('\n') as [string, string],
    );
    this.file = file;
    this.settings = settings;
    this.thursday = thursdayIn(distinct(({ days }) => days));
    this.clock24 = uses24Hours([...distinct(({ start }) => start), ...distinct(({ end }) => end)]);
    this.order = settings.dateOrder ?? dateOrderIn(spans) ?? usualOrder;
  }

  read(text: TermMeeting): Meeting {
    const times = parseTimes(text.start, text.end, this.clock24);
    const days = text.days === '' ? null : parseDays(text.days, this.thursday);
    const { firstDate, lastDate, fault } = this.dates(text);
    const dayFault = days === undefined ? `"${text.days}" could not be read as days of the week` : undefined;
    return {
      days: (times && days) || null,
      start: times?.start ?? null,
      end: times?.end ?? null,
      firstDate,
      lastDate,
      type: text.type || undefined,
      fault: text.fault ?? dayFault ?? times?.fault ?? fault,
    };
  }

  private notice(notice: string, message: string): Dates {
    if (!this.notices.has(notice)) this.notices.set(notice, { notice, message, position: { file: this.file } });
    return {};
  }

  private dates({ first, last, term }: TermMeeting): Dates {
    if (first === '' && last === '') return {};
    const [from, to] = [first, last].map((text) => parsePrintedDate(text, this.order ?? 'month-first'));
    const unread = first && !from ? first : last && !to ? last : undefined;
    if (unread !== undefined) return { fault: `"${unread}" is not a date` };
    if (this.order === undefined) {
      const advice = 'Set dateOrder in the policy to month-first or day-first.';
      return this.notice(
        'DATES-AMBIGUOUS',
        `Dates such as "${first || last}" can be read two ways, and were left out. ${advice}`,
      );
    }
    const { calendar } = this.settings;
    const start = calendar?.terms?.[term]?.start ?? calendar?.start;
    const dated = [to, from].find((date) => date?.year !== undefined);
    const anchor = dated?.year
      ? Date.parse(isoDate(dated, dated.year))
      : (middleOfTerm(term) ?? (start ? Date.parse(start) + HALF_A_TERM_MS : undefined));
    if (anchor === undefined) {
      const advice = "Give the term's first day as calendar.start in the policy.";
      return this.notice(
        'DATES-WITHOUT-YEAR',
        `Dates such as "${first || last}" have no year, and were left out. ${advice}`,
      );
    }
    const [firstDate, lastDate] = [from, to].map(
      (date) => date && (date.year ? isoDate(date, date.year) : nearest(date, anchor)),
    );
    const isBackward = firstDate !== undefined && lastDate !== undefined && lastDate < firstDate;
    return {
      firstDate,
      lastDate,
      fault: isBackward ? `its last date, ${last}, is before its first, ${first}` : undefined,
    };
  }
}

const HALF_A_TERM_MS = 50 * 86_400_000;
