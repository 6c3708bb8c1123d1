import { useEffect, useState, type ReactElement } from 'react';
import type { Client } from './client';

type Loading<Reply> = {
  reply?: Reply;
  setReply: (reply: Reply) => void;
  /** If the latest request failed, why, with a button to try again. */
  failure?: ReactElement;
  reload: () => void;
};

/** Asks the server once the component has mounted. */
export function useReply<Reply>(client: Client, path: string, method = 'GET'): Loading<Reply> {
  const [reply, setReply] = useState<Reply>();
  const [error, setError] = useState<Error>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isLatest = true;
    client.ask<Reply>(path, { method }).then(
      (answer) => isLatest && setReply(answer),
      (reason: Error) => isLatest && setError(reason),
    );
    return () => {
      isLatest = false;
    };
  }, [client, path, method, attempt]);

  function reload(): void {
    setError(undefined);
    setAttempt(attempt + 1);
  }

  const failure = error && (
    <p role="alert">
      This could not be loaded. {error.name === 'Error' && error.message}{' '}
      <button type="button" onClick={reload}>
        Try again
      </button>
    </p>
  );
  return { reply, setReply, failure, reload };
}
