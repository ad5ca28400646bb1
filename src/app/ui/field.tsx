import type { ComponentProps, ReactNode } from 'react';

type Labelled<Props> = Props & { label: ReactNode };

/** A labelled input. Its text is selected on focus, so that typing replaces it. */
export function Field({ label, className = '', ...rest }: Labelled<ComponentProps<'input'>>): ReactNode {
  return (
    <label className={`field ${className}`}>
      <span>{label}</span>
      <input autoComplete="off" onFocus={(event) => event.currentTarget.select()} {...rest} />
    </label>
  );
}

export function Choice({
  label,
  options,
  className = '',
  ...rest
}: Labelled<ComponentProps<'select'>> & {
  options: readonly (readonly [value: string, label: string])[];
}): ReactNode {
  return (
    <label className={`field ${className}`}>
      <span>{label}</span>
      <select {...rest}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, className = '', ...rest }: Labelled<ComponentProps<'input'>>): ReactNode {
  return (
    <label className={`tick ${className}`}>
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}

/** Related controls under a caption. */
export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="wide">
      <legend className="caption">{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

/** A form that stays on the page. */
export function Form({
  onDone,
  ...rest
}: ComponentProps<'form'> & { onDone: (data: FormData, form: HTMLFormElement) => void }): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onDone(new FormData(event.currentTarget, event.nativeEvent.submitter), event.currentTarget);
      }}
    />
  );
}
