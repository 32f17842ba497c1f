import type { CourseCode } from './course-code.ts';
import type { Evidence, Position } from './source.ts';

/** Something wrong with an input as a whole, said before any finding. */
export interface InputNotice {
  /** A stable name, such as `PARTIAL-EXPORT`. */
  readonly notice: string;
  readonly message: string;
  readonly position?: Position;
}

export interface UnreadableRow {
  readonly source: Evidence;
  readonly reason: string;
  readonly term?: string | undefined;
  readonly subject?: string | undefined;
  /** For a part of a page: the entries that stand around it. */
  readonly between?: { readonly after: CourseCode | undefined; readonly before: CourseCode | undefined };
}

/** How one file was understood. */
export interface Layout {
  readonly file: string;
  readonly format: string;
  /** A table's headings in order, each with the field that it was read as and one of its cells. */
  readonly columns?: readonly {
    readonly heading: string;
    readonly field: string | null;
    readonly sample?: string | undefined;
  }[];
}

/** What every import gives besides its records. */
export interface Imported {
  readonly unreadable: readonly UnreadableRow[];
  readonly notices: readonly InputNotice[];
  readonly layouts: readonly Layout[];
}

export function mergeImported(parts: readonly Imported[]): Imported {
  return {
    unreadable: parts.flatMap((part) => part.unreadable),
    notices: parts.flatMap((part) => part.notices),
    layouts: parts.flatMap((part) => part.layouts),
  };
}

/** True where the files say that they are some pages of a longer export. */
export const isPartial = ({ notices }: Imported): boolean => notices.some(({ notice }) => notice === 'PARTIAL-EXPORT');
