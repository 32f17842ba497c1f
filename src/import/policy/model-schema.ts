import { z } from 'zod';

export const modelSchema = z.strictObject({ name: z.string(), url: z.url() }).partial();
