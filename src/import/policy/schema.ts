import { z } from 'zod';
import { POLICY_NAMES } from '../../domain/policy.ts';
import { RULE_IDS } from '../../domain/rule-names.ts';
import { codesSchema, columnsSchema } from './import-schema.ts';
import { modelSchema } from './model-schema.ts';

const subjects = z.array(z.string().toUpperCase());
const listMeaning = z.enum(['and', 'or', 'unclear']);

export const policySchema = z
  .strictObject({
    extends: z.enum(POLICY_NAMES),
    rules: z.partialRecord(z.enum(RULE_IDS), z.enum(['error', 'warning', 'off'])),
    courseFamilies: z.record(z.string(), z.coerce.string()),
    exemptSubjects: subjects,
    departments: z.record(z.string(), subjects),
    contactMinutes: z.strictObject({ perCredit: z.number().positive(), tolerance: z.number().min(0).lt(1) }).partial(),
    prose: z
      .strictObject({
        consentFrom: z.enum(['instructor', 'anyone']),
        repeatedTimes: z.enum(['after-the-first', 'in-total']),
        tighter: z.enum(['neither', 'and', 'or']),
        comma: listMeaning,
        semicolon: listMeaning,
      })
      .partial(),
    columns: columnsSchema,
    codes: codesSchema,
    model: modelSchema,
  })
  .partial();
