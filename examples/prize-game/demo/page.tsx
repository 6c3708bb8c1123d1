import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Classroom } from '../../classroom/Classroom';
import { Teacher } from '../../classroom/Teacher';
import { createClient, type Client } from '../client';
import { PrizeGame } from '../PrizeGame';
import './page.css';

// In the address and not a cookie, so that two tabs can be two players.
const name = new URLSearchParams(location.search).get('name');

const clientOf = (user: string): Client =>
  createClient('/api', user, { 'X-Name': encodeURIComponent(user) });

function Welcome(): ReactElement {
  return (
    <form action="/classroom">
      <label>
        Your name
        <input name="name" required pattern=".*\S.*" maxLength={60} autoComplete="off" />
      </label>
      <button>Join the class</button>
      <button formAction="/games">Play for a prize</button>
      <p>
        Type the same name in another browser to carry on there. There is no password: anyone can be
        anyone, and see <a href="/teacher">the teacher’s page</a>.
      </p>
    </form>
  );
}

function PrizeGames({ client }: { client: Client }): ReactElement {
  const titles = {
    mastermind: 'Mastermind',
    lock: 'The lock',
    'bug-buster': 'Bug Buster',
    safari: 'The safari',
  };
  return (
    <div className="prize-games">
      {Object.entries(titles).map(([game, title]) => (
        <section key={game}>
          <h2>{title}</h2>
          <PrizeGame game={game as keyof typeof titles} client={client} />
        </section>
      ))}
    </div>
  );
}

function choosePage(path: string): [title: string, content: ReactElement] {
  if (path === '/teacher') return ['The class', <Teacher client={clientOf('Teacher')} />];
  if (name && path === '/classroom') return ['Three locks', <Classroom client={clientOf(name)} />];
  if (name && path === '/games') return ['Prize games', <PrizeGames client={clientOf(name)} />];
  return ['Games on a server', <Welcome />];
}

const [title, content] = choosePage(location.pathname);
document.title = title;

createRoot(document.getElementById('root') as HTMLElement).render(
  <>
    <header>
      <h1>{title}</h1>
      {name && <bdi>{name}</bdi>}
      {location.pathname !== '/' && <a href="/">{name ? 'Change name' : 'Home'}</a>}
    </header>
    <main>{content}</main>
  </>,
);
