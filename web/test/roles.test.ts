import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { expect, test } from 'vitest';
import {
  addressOf,
  atEnd,
  audit,
  checkExample,
  follow,
  goTo,
  heading,
  press,
  startBoard,
  textOf,
  visit,
} from './support.ts';

const ACCOUNTS = {
  staff: { name: 'Registrar', groups: ['catalint-staff'] },
  chair: { name: 'Music chair', groups: ['catalint-dept-mus'] },
  student: { name: 'Student', groups: [] },
};

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** It signs in whoever `next` names, with no page of its own: the built-in one loads a font from outside. */
async function startProvider(redirect, next) {
  const server = createServer();
  const issuer = await listening(server);
  atEnd(() => server.close().closeAllConnections());
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'catalint', client_secret: 'secret', redirect_uris: [redirect] }],
    claims: { profile: ['name', 'groups'] },
    cookies: { keys: ['key'] },
    features: { devInteractions: { enabled: false } },
    jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...ACCOUNTS[sub] }) }),
  });
  const answer = provider.callback();
  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return answer(request, response);
    const grant = new provider.Grant({ accountId: next(), clientId: 'catalint' });
    grant.addOIDCScope('openid profile email');
    await provider.interactionFinished(request, response, {
      login: { accountId: next() },
      consent: { grantId: await grant.save() },
    });
  });
  return issuer;
}

test('a department sees its own findings and replies; the staff decide', async () => {
  let account;
  const reserved = createServer();
  const url = await listening(reserved);
  const provider = await startProvider(`${url}/auth/callback`, () => account);
  await once(reserved.close(), 'close');
  const env = {
    CATALINT_URL: url,
    CATALINT_OIDC_ISSUER: provider,
    CATALINT_OIDC_CLIENT_ID: 'catalint',
    CATALINT_OIDC_CLIENT_SECRET: 'secret',
    CATALINT_SESSION_SECRET: 's'.repeat(32),
  };
  await startBoard({ port: new URL(url).port, env });
  async function signIn(as, address = url) {
    account = as;
    const page = await visit(address, { provider });
    await follow(page, 'Sign in');
    await page.getByRole('button', { name: 'Sign out' }).waitFor();
    return page;
  }

  const staff = await signIn('staff');
  await checkExample(staff);
  await goTo(staff, 'Findings');
  await follow(staff, 'for CS 201');
  const foreign = await addressOf(staff);
  await staff.goBack();
  await follow(staff, 'for MUS 105');

  // A shared link survives the sign-in.
  const chair = await signIn('chair', await addressOf(staff));
  await heading(chair, 'MUS 105');
  expect(await chair.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Copy link', 'Send reply']);
  await chair.getByLabel('Reply to').fill('We will remove it');
  await press(chair, 'Send reply');
  await textOf(staff.getByRole('main')).toMatch(/Music chair.*Replied on.*We will remove it/);
  await audit(chair);

  await goTo(chair, 'Overview');
  await textOf(chair.getByRole('rowheader')).toBe('MUS');
  await textOf(chair.getByRole('navigation')).toMatch(/^Overview Findings \d+ open Sections What changed Exports$/);
  await audit(chair);
  for (const [name, words] of [
    ['Sections', 'MUS 180'],
    ['What changed', 'first check'],
    ['Exports', 'Excel workbook'],
  ]) {
    await goTo(chair, name);
    await textOf(chair.getByRole('main')).toContain(words);
    await textOf(chair.getByRole('main')).not.toMatch(/BIOL|workspace/);
  }
  await chair.goto(foreign);
  await heading(chair, 'This finding is not here');
  await chair.goto('/queue');
  await heading(chair, "For the registrar's staff");
  await press(chair, 'Sign out');
  await heading(chair, 'Sign in');
  await audit(chair);

  const student = await signIn('student');
  await heading(student, 'Your account has no role here');
  await audit(student);
});
