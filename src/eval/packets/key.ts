import { z } from 'zod';
import { InputError } from '../../domain/input-error.ts';
import { ENFORCEMENTS } from '../../domain/vocabulary.ts';
import type { InputFile } from '../../import/input-file.ts';
import { parseJsonLines } from '../json-lines.ts';

/** What a report and a key both say of a section. */
export const lineSchema = z.object({
  section: z.int().positive(),
  catalog_enforcement: z.enum(ENFORCEMENTS).nullable(),
  catalog_repeat_limit_credits: z.number().nullable(),
  catalog_crosslist: z.array(z.string()).readonly().nullable(),
  finding: z.string(),
  basis: z.string(),
});

export const verdictSchema = z.object({
  recommendation: z.enum(['PUBLISH', 'HOLD']),
  hold_sections: z.array(z.int()).readonly(),
});

const keyLineSchema = lineSchema.extend({ prose_only: z.boolean(), citations: z.array(z.string()) });
export const packetKeySchema = verdictSchema.extend({
  id: z.string(),
  family: z.string().optional(),
  lines: z.array(keyLineSchema),
});

export type KeyLine = z.infer<typeof keyLineSchema>;
/** The right answers for one packet. */
export type PacketKey = z.infer<typeof packetKeySchema>;

export function parseKeyFile(file: InputFile): PacketKey[] {
  const ids = new Set<string>();
  return parseJsonLines(file, packetKeySchema, "a packet's key").map(({ record, at }) => {
    if (ids.has(record.id)) throw new InputError(`packet ${record.id} has a key on an earlier line too`, at);
    ids.add(record.id);
    return record;
  });
}
