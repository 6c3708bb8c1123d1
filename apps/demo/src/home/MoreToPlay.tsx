import type { ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { useHref } from '../site/address';
import { modesOf, SECTIONS } from '../site/map';
import { hasPicture, ModePicture } from './ModePicture';

/** Each mode that the home page does not play itself, in the site's order. */
export function MoreToPlay(): ReactElement {
  const t = useTranslations();
  const href = useHref();
  const sections = SECTIONS.map((section) => ({
    section,
    modes: modesOf(section).filter(([mode]) => hasPicture(mode)),
  })).filter(({ modes }) => modes.length);
  return (
    <nav className="stack" aria-label={t('play.otherModes')}>
      {sections.map(({ section, modes }) => (
        <div key={section} className="stack spaced">
          <h2 className="title">{t(`sections.${section}`)}</h2>
          <div className="cards">
            {modes.map(([mode, path]) => (
              <a key={mode} className="panel" href={href(path)}>
                <ModePicture mode={mode} />
                <h3>{t(`modes.${mode}.name`)}</h3>
                <p className="muted">{t(`modes.${mode}.about`)}</p>
              </a>
            ))}
          </div>
        </div>
      ))}
    </nav>
  );
}
