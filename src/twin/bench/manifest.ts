import { z } from 'zod';
import { readUsersJson } from '../files.ts';

const texts = z.array(z.string().regex(/[\p{L}\p{N}]/u, 'this has no letter or figure to look for'));
const amount = z.int().nonnegative();

const caseSchema = z.strictObject({
  page: z.int().positive(),
  /** Only a case that somebody has checked against the page counts. */
  status: z.enum(['proposed', 'adjudicated']),
  note: z.string().optional(),
  must_contain: texts.optional(),
  must_not_contain: texts.optional(),
  numerals: texts.optional(),
  labels: texts.optional(),
  tables: z.array(z.strictObject({ rows: amount, columns: amount, rightmost: z.string().optional() })).optional(),
  no_table: z.boolean().optional(),
  figures: amount.optional(),
  illegible: amount.optional(),
});

const schema = z.strictObject({ cases: z.array(caseSchema) });

export type BenchCase = z.infer<typeof caseSchema>;
export type Manifest = z.infer<typeof schema>;

export const readManifest = (file: string): Promise<Manifest> => readUsersJson(file, schema);
