import { InputError } from '../domain/input-error.ts';
import { listOf } from '../domain/wording.ts';
import { isLoopback } from './guards.ts';

export interface SignInSettings {
  /** Where people reach the board. */
  readonly publicUrl: URL;
  readonly issuer: URL;
  readonly clientId: string;
  readonly clientSecret: string;
  readonly scope: string;
  readonly sessionSecret: string;
  /** The claim that lists a person's groups. A dot leads into an object. */
  readonly groupsClaim: string;
  readonly staffGroup: string;
  readonly departmentPrefix: string;
}

const REQUIRED = [
  'CATALINT_URL',
  'CATALINT_OIDC_ISSUER',
  'CATALINT_OIDC_CLIENT_ID',
  'CATALINT_OIDC_CLIENT_SECRET',
  'CATALINT_SESSION_SECRET',
] as const;
const SHORTEST_SECRET = 32;

export const NEEDS_SIGN_IN = `beyond loopback the server needs sign-in; set ${listOf(REQUIRED)} (see docs/shared-install.md)`;

function secureUrl(name: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname))) return url;
  throw new InputError(`${name} must be an https:// address`);
}

/** Undefined where none of it is set. Half of it is refused, so a slip can't leave a server open. */
export function signInSettings(env: Readonly<Record<string, string | undefined>>): SignInSettings | undefined {
  const missing = REQUIRED.filter((name) => !env[name]);
  if (missing.length === REQUIRED.length) return undefined;
  if (missing.length > 0) throw new InputError(`sign-in needs ${listOf(missing)} as well`);
  const [url = '', issuer = '', clientId = '', clientSecret = '', sessionSecret = ''] = REQUIRED.map(
    (name) => env[name],
  );
  if (sessionSecret.length < SHORTEST_SECRET)
    throw new InputError(`CATALINT_SESSION_SECRET must have at least ${SHORTEST_SECRET} characters`);
  const publicUrl = secureUrl('CATALINT_URL', url);
  if (publicUrl.pathname !== '/')
    throw new InputError('CATALINT_URL must have no path: the board needs a host name of its own');
  return {
    ...{ publicUrl, issuer: secureUrl('CATALINT_OIDC_ISSUER', issuer), clientId, clientSecret, sessionSecret },
    scope: env.CATALINT_OIDC_SCOPE || 'openid profile email',
    groupsClaim: env.CATALINT_OIDC_GROUPS_CLAIM || 'groups',
    staffGroup: env.CATALINT_STAFF_GROUP || 'catalint-staff',
    departmentPrefix: env.CATALINT_DEPARTMENT_PREFIX || 'catalint-dept-',
  };
}
