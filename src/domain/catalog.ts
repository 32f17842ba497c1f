import type { CourseCode } from './course-code.ts';
import type { Credits } from './credits.ts';
import type { CitedField } from './field.ts';
import type { Imported } from './imported.ts';
import type { Evidence, SourceText, Span } from './source.ts';
import type { DeliveryMode, GradingBasis } from './vocabulary.ts';

export interface Entry {
  readonly course: CourseCode;
  /** The further codes of a combined heading such as `MATH 220A-B-C`. */
  readonly otherCodes: readonly CourseCode[];
  readonly title: string;
  readonly heading: Evidence;
  /** The text holds the course's next version too, so all its prose is in doubt. */
  readonly twoVersions?: boolean;
  /** The export cut the description short, in this sentence. */
  readonly cutSentence?: Span;
  /** A scan left the code, or the title, in doubt. */
  readonly doubtfulCode?: boolean;
  readonly doubtfulTitle?: boolean;
  readonly credits?: CitedField<Credits> | undefined;
  readonly grading?: CitedField<readonly GradingBasis[]> | undefined;
  readonly modes?: CitedField<readonly DeliveryMode[]> | undefined;
  /** The description with the requisite, note and repeat fields, under their printed labels. */
  readonly prose: SourceText;
}

/** `unreadable` holds the rows and regions that may be entries, but could not be read as such. */
export interface Catalog extends Imported {
  readonly entries: readonly Entry[];
}
