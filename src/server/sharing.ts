import { existsSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { writeWhole } from './disk.ts';
import { newKey } from './keys.ts';

const sharingSchema = z.object({
  key: z.string().regex(/^[\w-]{24,}$/),
  /** The one campaign that the link shows. */
  campaign: z.string().nullable(),
  /** Each chosen character's id, and the phone that has it. */
  seats: z.array(z.tuple([z.string(), z.string()])),
});

/** The players' link, and what it leads to. It is kept in a file, so that a restart goes unnoticed. */
export type Sharing = z.infer<typeof sharingSchema>;

export async function writeSharing(path: string, sharing: Sharing): Promise<void> {
  writeWhole(path, JSON.stringify(sharing));
}

/** A file that is missing or damaged gives way to a new link. */
export async function sharingIn(path: string): Promise<Sharing> {
  try {
    if (existsSync(path)) return sharingSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
  }
  const sharing = { key: newKey(), campaign: null, seats: [] };
  await writeSharing(path, sharing);
  return sharing;
}
