import { useEffect, useState } from 'react';

/** A value that clears itself after `duration` milliseconds. */
export function useBrief<T extends object>(duration: number): [T | undefined, (value: T) => void] {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    if (!value) return;
    const timer = setTimeout(() => setValue(undefined), duration);
    return () => clearTimeout(timer);
  }, [value, duration]);
  return [value, setValue];
}
