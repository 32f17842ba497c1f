import type { Catalog } from '../../domain/catalog.ts';
import type { InputNotice } from '../../domain/imported.ts';
import type { Policy } from '../../domain/policy.ts';
import type { Schedule } from '../../domain/schedule.ts';

/** What is wrong with the inputs as a whole. */
export const inputNotices: (catalog: Catalog, schedule: Schedule, policy: Policy) => InputNotice[] = () => [];
