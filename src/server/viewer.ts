import { HTTPException } from 'hono/http-exception';
import type { Session } from './api.ts';
import type { Access } from './routes.ts';

export type Viewer = NonNullable<Session['user']>;

export interface Env {
  /** Null until signed in. */
  readonly Variables: { viewer: Viewer | null };
}

/** Whoever reaches a server that has no sign-in, which listens on loopback alone. */
export const LOCAL_VIEWER: Viewer = { name: null, role: 'staff', departments: [] };

export function requireAccess(access: Access, viewer: Viewer | null): void {
  if (access === 'public' || viewer?.role === 'staff') return;
  if (!viewer) throw new HTTPException(401, { message: 'sign in first' });
  if (viewer.role === 'none')
    throw new HTTPException(403, { message: "your account has no role here; ask the registrar's office" });
  if (access === 'staff') throw new HTTPException(403, { message: "only the registrar's staff may do this" });
}
