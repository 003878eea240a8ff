import type { VNode } from 'preact';
import { Notice } from '../parts/Notice.js';
import { SignIn } from '../parts/SignIn.js';
import { useSession } from '../Session.js';

export function Account(): VNode {
  const { access, reload } = useSession();
  if (access === 'ANONYMOUS') return <SignIn title="Sign in" onChange={reload} />;
  return (
    <Notice title="You are signed in">
      <p>This token lets you read sentences and rules{access === 'ADMIN' && ', start jobs and decide on rules'}.</p>
    </Notice>
  );
}
