'use client';

import type { ReactElement } from 'react';
import type { Client } from '../prize-game/client';
import { useReply } from '../prize-game/use-reply';
import type { Pupil, Work } from './api';
import './classroom.css';
import { LOCKS } from './locks';

const LABELS = {
  'not-started': 'Not started',
  started: 'Started',
  solved: 'Solved',
  'gave-up': 'Gave up',
};

const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

function WorkCell({ state, help }: Work): ReactElement {
  return (
    <td data-state={state}>
      <b>{LABELS[state]}</b>{' '}
      {help && (
        <small>
          {count(help.hints, 'hint')}, {count(help.wrongAnswers, 'wrong answer')}
        </small>
      )}
    </td>
  );
}

/** Who solved what, with how much help. React writes each name as text, whatever it holds. */
export function Teacher({ client }: { client: Client }): ReactElement {
  return <Report key={client.player} client={client} />;
}

function Report({ client }: { client: Client }): ReactElement {
  const { reply: pupils, failure, reload } = useReply<Pupil[]>(client, '/classroom/pupils');
  return (
    <div className="classroom-report">
      <table>
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            {LOCKS.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils?.map(({ id, name, work }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {work.map((lock, index) => (
                <WorkCell key={index} {...lock} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {pupils?.length === 0 && <p>Nobody has joined yet.</p>}
      {failure ?? (
        <button type="button" onClick={reload}>
          Refresh
        </button>
      )}
    </div>
  );
}
