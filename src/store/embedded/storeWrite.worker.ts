import { answerCalls } from '../../support/Subprocess.js';
import { EmbeddedStore } from './EmbeddedStore.js';

export interface WriteCall {
  folder: string;
  method: 'swapCatalog' | 'writeBlob' | 'drop';
  args: unknown[];
}

let store: EmbeddedStore | undefined;

answerCalls(async ({ folder, method, args }: WriteCall) => {
  store ??= new EmbeddedStore(folder);
  return (store[method] as (...args: unknown[]) => Promise<unknown>)(...args);
});
