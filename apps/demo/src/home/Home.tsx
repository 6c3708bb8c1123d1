import { BugBuster, Mastermind } from '@games/react';
import type { ReactElement } from 'react';
import { useMastermindOptions } from '../play/use-mastermind-options';
import { recordBugBuster, recordMastermind } from '../progress/results';
import { href } from '../site/address';
import { useGameMessages, useTranslate } from '../site/language';
import { Snippet } from '../site/Snippet';
import { MoreToPlay } from './MoreToPlay';

const EMBED = `import { Mastermind, BugBuster } from '@games/react';
import '@games/react/styles.css';
export default () => <><Mastermind /><BugBuster /></>;`;

export function Home(): ReactElement {
  const t = useTranslate();
  const messages = useGameMessages();
  const options = useMastermindOptions();
  return (
    <>
      <div className="title wide">
        <h1>{t('Crack the vault. Catch the bug.', 'Abre el cofre. Caza al bicho.')}</h1>
      </div>
      <div className="columns">
        <section className="stack">
          <div className="title">
            <h2>Mastermind</h2>
            <a href={href('/mastermind/')}>{t('More ways to play', 'Más modos de juego')}</a>
          </div>
          <Mastermind
            storageKey="games:play:mastermind:password"
            {...options}
            allowUndo
            onFinish={recordMastermind}
          />
        </section>
        <section className="stack">
          <div className="title">
            <h2>Bug Buster</h2>
            <a href={href('/bug-buster/')}>{t('More bugs to catch', 'Más bichos que cazar')}</a>
          </div>
          <BugBuster
            storageKey="games:play:bug-buster:classic"
            messages={messages.bugBuster}
            allowGiveUp
            onFinish={recordBugBuster}
          />
        </section>
      </div>
      <MoreToPlay />
      <section className="panel spaced">
        <h2>{t('Put them in your React app', 'Ponlos en tu aplicación React')}</h2>
        <Snippet code={EMBED} />
        <div className="row">
          <a className="button primary" href={href('/playground/')}>
            {t('Open the playground', 'Abrir el taller')}
          </a>
          <a className="button" href={href('/storybook/')}>
            Storybook
          </a>
        </div>
      </section>
    </>
  );
}
