import { useSyncExternalStore } from 'react';

export interface Signal<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** A value that any part of the board can set, and any component can follow. */
export function createSignal<T>(initial: T): Signal<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A signal that this browser remembers. */
export function storedSignal(key: string): Signal<string> {
  const signal = createSignal(localStorage.getItem(`catalint.${key}`) ?? '');
  signal.subscribe(() => localStorage.setItem(`catalint.${key}`, signal.get()));
  return signal;
}

export function useSignal<T>({ subscribe, get }: Signal<T>): T {
  return useSyncExternalStore(subscribe, get);
}
