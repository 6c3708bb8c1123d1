import { dequal } from 'dequal/lite';
import { useState, type ReactElement } from 'react';
import { useTranslations } from 'use-intl';
import { Checkbox } from '../site/Checkbox';
import { choose, type Choice } from './choice';
import { explainRules, type Field, type Kind, type Values } from './kinds';

type Props<Rules> = {
  kind: Kind<Rules>;
  choice: Choice<Rules>;
  onChange: (choice: Choice<Rules>) => void;
};

type InputProps = { field: Field; value?: string; onChange: (value: string) => void };

function Input({
  field: { label, range, choices, example },
  value,
  onChange,
}: InputProps): ReactElement {
  if (example) {
    return (
      <label className="full">
        {label}
        <input
          autoComplete="off"
          spellCheck={false}
          placeholder={example}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
    );
  }
  if (range) {
    return (
      <label>
        {label}
        <input
          type="number"
          min={range.min}
          max={range.max}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </label>
    );
  }
  return choices ? (
    <label className="full">
      {label}
      <select value={value} onChange={(event) => onChange(event.target.value)}>
        {Object.entries(choices).map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </label>
  ) : (
    <Checkbox
      label={label}
      checked={value === 'true'}
      onChange={(checked) => onChange(String(checked))}
    />
  );
}

function Presets<Rules>({ kind, choice, onChange }: Props<Rules>): ReactElement {
  const t = useTranslations();
  const offered: [name: string, Values][] = [
    ...Object.entries(kind.presetNames(t)).map(([preset, name]): [string, Values] => [
      name,
      { preset },
    ]),
    ...Object.entries(kind.variants?.(t) ?? {}),
  ];
  return (
    <div className="row" role="group" aria-label={t('rules.presets')}>
      {offered.map(([name, values]) => {
        const own = choose(kind, values);
        return (
          <button
            key={name}
            type="button"
            className="button"
            aria-pressed={own.preset === choice.preset && dequal(own.changes, choice.changes)}
            onClick={() => onChange(own)}
          >
            {name}
          </button>
        );
      })}
    </div>
  );
}

/** Presets and custom rules. With `live`, every valid edit applies at once and there is no button. */
export function RulesPicker<Rules>({
  kind,
  choice,
  onChange,
  live,
  onInvalid,
}: Props<Rules> & { live?: boolean; onInvalid?: (isInvalid: boolean) => void }): ReactElement {
  const t = useTranslations();
  const current = kind.toValues(choice.rules);
  const from = JSON.stringify(current);
  const [edited, setEdited] = useState({ from, values: current });
  const values = edited.from === from ? edited.values : current;
  const candidate = choose(kind, { ...values, preset: choice.preset });
  const fields = kind.fields(t);

  function edit(name: string, value: string): void {
    const next = { ...values, [name]: value };
    setEdited({ from, values: next });
    const changed = choose(kind, { ...next, preset: choice.preset });
    onInvalid?.(!!changed.error);
    if (live && !changed.error) apply(changed);
  }

  function apply(next: Choice<Rules>): void {
    setEdited({ from: '', values: current });
    onInvalid?.(false);
    onChange(next);
  }

  return (
    <>
      <Presets kind={kind} choice={choice} onChange={apply} />
      <details>
        <summary>{t('common.customRules')}</summary>
        <form
          className="fields"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            if (!candidate.error) apply(candidate);
          }}
        >
          {fields
            .filter(({ unless }) => !unless || !values[unless])
            .map((field) => (
              <Input
                key={field.name}
                field={field}
                value={values[field.name]}
                onChange={(value) => edit(field.name, value)}
              />
            ))}
          <p className="problem full" aria-live="polite">
            {candidate.error && explainRules(candidate.error, fields, t)}
          </p>
          {!live && <button className="button primary full">{t('rules.apply')}</button>}
        </form>
      </details>
    </>
  );
}
