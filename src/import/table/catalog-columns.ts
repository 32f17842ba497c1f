import type { ImportSettings } from '../../domain/import-settings.ts';
import { parseMode } from '../values/codes.ts';
import { looksLikeCode, parseHeading } from '../values/heading.ts';
import { SHARED_TESTS } from './cell-tests.ts';
import { correctBounds } from './credit-bounds.ts';
import type { Block } from './header.ts';
import { correctSuffix } from './suffix-column.ts';
import type { Side } from './understood.ts';
import { CATALOG_COLUMNS, squeeze, withoutRendering, type CatalogField } from './vocabulary.ts';

const NOTE_HEADINGS = new Set(CATALOG_COLUMNS.notes.split(',').map(squeeze));
/** A column that may hold a rule is kept under its own heading: left out, its rule would seem not to exist. */
const MAY_HOLD_A_RULE = /^(?!.*checkmethod).*(?:requisite|prereq|coreq|repeat|crosslist|xlist)/;
const SCHEDULE_HEADING =
  /^(?:crn|classnbr|coursereferencenumber|coursesection|sectionname|meetingpatterns?|meetingdays|days|(?:start|begin)time|mtgstart)$/;
const PROSE_LENGTH = 120;

const LABELS: Readonly<Partial<Record<CatalogField, { readonly usual: string; readonly printed: RegExp }>>> = {
  prerequisites: { usual: 'Prerequisites', printed: /^Pre-?req(?:uisite)?(?:s|\(s\))?$/ },
  corequisites: { usual: 'Corequisites', printed: /^Co-?req(?:uisite)?(?:s|\(s\))?$/ },
  repeat: { usual: 'Repeatability', printed: /^Repeat[a-z ]*$/ },
  crosslist: { usual: 'Cross-listed with', printed: /^(?:Cross|Also|Same)[a-z -]*$/ },
};

export interface ProseColumn {
  readonly index: number;
  readonly label: string | undefined;
}

/** The description first. A heading that is a database's name for a field gives way to the usual label. */
export function proseColumns({ fields, header }: Block<CatalogField>): ProseColumn[] {
  return (['description', 'prerequisites', 'corequisites', 'repeat', 'crosslist', 'notes'] as const).flatMap((wanted) =>
    fields.flatMap((field, index) => {
      if (field !== wanted) return [];
      const heading = withoutRendering(header.cells[index] ?? '')
        .replace(/[\s_:]+/g, ' ')
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
        .trim();
      const label = LABELS[field];
      return [
        {
          index,
          label: field === 'description' ? undefined : label && !label.printed.test(heading) ? label.usual : heading,
        },
      ];
    }),
  );
}

function lack({ fields, body, header }: Block<CatalogField>, mapped: readonly string[]): string | undefined {
  if (!fields.includes('course') && !(fields.includes('subject') && fields.includes('number')))
    return 'no column names the course';
  if (fields.includes('description')) return undefined;
  const isProse = (heading: string, index: number): boolean =>
    !fields[index] &&
    !mapped.includes(squeeze(heading)) &&
    body.filter(({ cells }) => (cells[index]?.length ?? 0) > PROSE_LENGTH).length * 4 > body.length;
  const prose = header.cells.find(isProse);
  if (prose !== undefined) return `no column is known as the description, though "${prose.trim()}" holds long text`;
  return fields.filter(Boolean).length < 2 ? 'no column gives the title, the credits or the description' : undefined;
}

export function catalogSide({ columns, codes }: ImportSettings): Side<CatalogField> {
  return {
    name: 'catalog',
    vocabulary: CATALOG_COLUMNS,
    mapped: columns.catalog,
    correctors: [correctSuffix, correctBounds],
    lack: (block) => lack(block, Object.keys(columns.catalog).map(squeeze)),
    isSwapped: ({ header }) =>
      header.cells.some(
        (cell) =>
          SCHEDULE_HEADING.test(squeeze(cell)) &&
          !Object.keys(columns.catalog).some((name) => squeeze(name) === squeeze(cell)),
      ),
    rest: (heading) =>
      NOTE_HEADINGS.has(squeeze(heading)) || MAY_HOLD_A_RULE.test(squeeze(heading)) ? 'notes' : undefined,
    fits: {
      ...SHARED_TESTS,
      course: (text) => (looksLikeCode(text) || /^[a-z]{2,5}[ -]?\d/i.test(text)) && parseHeading(text).length > 0,
      modes: (text) => parseMode(text, codes.mode),
    },
  };
}
