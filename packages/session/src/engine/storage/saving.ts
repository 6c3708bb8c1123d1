// Gives a session one save at a time: a new one for each deal of a host's, and for each store.
import type { AnyView } from '../sources/source';
import { browserStorage, type GameStorage } from './adapter';
import { createRequests, type Requests } from './requests';
import { createSave, type GuestCopy, type Played, type Save } from './save';

type Saving = Omit<Requests, 'readSoon'> & {
  readAgain: () => void;
  /** Goes back to the first deal, as a new save. */
  startAfresh: () => void;
};

type SavedSession<View, Move> = Played<View, Move> & {
  /** The host's latest store, if it has one. */
  storage: () => GameStorage | undefined;
  act: (change: () => void) => void;
};

type Current = {
  origin: string;
  isInBrowser: boolean;
  save: Save;
  requests: Requests;
  close?: () => void;
};

export function createSaving<View extends AnyView, Move>(
  key: string,
  session: SavedSession<View, Move>,
): Saving {
  let current: Current | undefined;
  let isOpen = false;

  function begin(isInBrowser: boolean, guest?: GuestCopy): void {
    const { storing } = session.source();
    if (!storing) return;
    const save = createSave({ key, storing, isInBrowser, guest }, session);
    const requests = createRequests(save, {
      key,
      mustLoad: !isInBrowser,
      storage: isInBrowser ? () => browserStorage : session.storage,
      apply: (event) => current?.save === save && session.apply(event),
      // A save that has been left makes its last attempt without the session.
      act(change) {
        if (current?.save === save) return session.act(change);
        change();
        requests.afterAction();
      },
    });
    current = { origin: storing.origin, isInBrowser, save, requests };
    session.apply({ type: 'save-opened', mustLoad: !isInBrowser });
    if (isOpen) current.close = requests.open();
    requests.beforeAction();
  }

  function leave(): void {
    const left = current;
    if (!left) return;
    current = undefined;
    left.save.detach();
    left.close?.();
    session.apply({ type: 'save-opened', mustLoad: false });
  }

  function startAfresh(): void {
    leave();
    session.apply({ type: 'dealt', source: session.source().fromStart() });
  }

  /** Gives true if it has begun another save. */
  function followSession(): boolean {
    const isInBrowser = !session.storage();
    const isSameDeal = current?.origin === session.source().storing?.origin;
    if (current && isSameDeal && current.isInBrowser === isInBrowser) return false;
    const hasSignedOut = current && !current.isInBrowser && isInBrowser;
    const guest = current?.isInBrowser && isSameDeal ? current.save.asGuestCopy() : undefined;
    if (hasSignedOut) startAfresh();
    else leave();
    begin(isInBrowser, guest);
    return true;
  }

  return {
    startAfresh,
    beforeAction: () => followSession() || current?.requests.beforeAction(),
    afterChange: () => followSession() || current?.requests.afterChange(),
    afterAction: () => current?.requests.afterAction(),
    readAgain: () => current?.requests.readSoon(),
    isChecking: () => !!current?.requests.isChecking(),
    open() {
      isOpen = true;
      if (current) current.close = current.requests.open();
      return () => {
        isOpen = false;
        const close = current?.close;
        if (current) current.close = undefined;
        close?.();
      };
    },
  };
}
