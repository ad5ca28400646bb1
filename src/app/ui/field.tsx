import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { type NumberRange, numberTyped, readNumber } from '../../base/typed-number.ts';
import {
  type Check,
  type Control,
  controlsIn,
  faultIn,
  isSound,
  refuse,
  refuseWhereMeant,
  setConduct,
} from './checks.ts';
import { canBeLost, isUnused, markUsed } from './edits.ts';
import { clearNotice, goesThrough, shownRefusal } from './notice.tsx';

/** The controls of every form. What is typed into them is used as it stands, or refused and left there. */

type Labelled<Props> = Props & { label: ReactNode };

/** A control follows a change in its starting value, unless it has been edited. So no form need be remade. */
function useFollowing<Element extends Control>(
  property: 'value' | 'checked',
  start: string | boolean | undefined,
): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  const last = useRef(start);
  useLayoutEffect(() => {
    const control = ref.current;
    const before = last.current;
    last.current = start;
    if (!control || start === before) return;
    // A box may still show `+15` after that was saved as 15.
    const isSpent =
      control.closest('dialog') && canBeLost(control) && !isUnused(control) && !control.matches(':focus');
    if (isSpent || Reflect.get(control, property) === before) Reflect.set(control, property, start ?? '');
  }, [start]);
  return ref;
}

/** There is no `type="number"`: a browser's number box drops the letters of `2d6`, and holds 26. */
export interface InputProps extends Omit<ComponentProps<'input'>, 'type' | 'pattern' | 'maxLength'> {
  type?: 'text' | 'search';
  check?: Check | undefined;
  /**
   * For a box that takes effect by itself, on Enter or on leaving it. It gets text that differs from `defaultValue`
   * and has passed the check. To refuse that, it throws a `Refusal` or gives false.
   */
  onEnter?: ((text: string) => unknown) | undefined;
  /** For a box that only asks a question: `onEnter` also gets each sound text as it is typed. */
  isLive?: boolean;
}

/** A box with no visible label. Its text is selected on focus, so that typing replaces it. */
export function Input({ check, onEnter, isLive, ref: outer, ...rest }: InputProps): ReactNode {
  const start = rest.value === undefined ? String(rest.defaultValue ?? '') : undefined;
  const ref = useFollowing<HTMLInputElement>('value', start);
  useImperativeHandle(outer, () => ref.current!, []);
  const mark = (input: HTMLInputElement, isInvalid: boolean): void => {
    if (rest['aria-invalid'] === undefined) input.ariaInvalid = isInvalid ? 'true' : null;
  };
  const settle = (): boolean => {
    const input = ref.current!;
    const text = input.value.trim();
    if (text === start) return true;
    const fault = faultIn(input);
    if (fault !== undefined) refuse(input, fault);
    const isTaken = fault === undefined && use([input], () => onEnter!(text));
    // From here it follows `defaultValue` again, which shows what became of the text.
    if (isTaken) input.value = start ?? text;
    mark(input, !isTaken);
    return isTaken;
  };
  useLayoutEffect(() => setConduct(ref.current!, { check, settle: onEnter && settle }));
  return (
    <input
      autoComplete="off"
      onFocus={({ target }) => target.select()}
      {...rest}
      ref={ref}
      onInput={(event) => {
        // A refusal goes as soon as its box is being put right.
        const input = event.currentTarget;
        if (input.ariaInvalid === 'true') clearNotice();
        mark(input, false);
        const text = input.value.trim();
        if (isLive && text && !faultIn(input)) use([input], () => onEnter!(text));
        rest.onInput?.(event);
      }}
      onBlur={(event) => {
        const input = event.currentTarget;
        if (onEnter) settle();
        else if (input.value && faultIn(input)) mark(input, true);
        rest.onBlur?.(event);
      }}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event);
        if (!onEnter || event.key !== 'Enter') return;
        // The same press must not submit a form, or go on to whichever button takes the focus next.
        event.preventDefault();
        settle();
      }}
    />
  );
}

/** Hands what these boxes hold to `work`, and gives whether that took it. */
function use(controls: readonly Control[], work: () => unknown): boolean {
  const takeBack = markUsed(controls);
  const isTaken = goesThrough(work);
  if (!isTaken) takeBack();
  return isTaken;
}

export function Field({ label, className = '', ...rest }: Labelled<InputProps>): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Input` is the control
    <label className={`field ${className}`}>
      <span>{label}</span>
      <Input {...rest} />
    </label>
  );
}

/** What makes an `Input` or a `Field` a box for a number. Some phones' number pads have no minus sign. */
export function forNumber(range: NumberRange = {}): Pick<InputProps, 'check' | 'inputMode'> {
  const pad = range.isDecimal ? 'decimal' : 'numeric';
  return { check: (text) => readNumber(text, range), inputMode: (range.min ?? -1) < 0 ? 'text' : pad };
}

/** A box for a number, which is whole unless `isDecimal`. `numberIn` reads it from a form. */
export function NumberField({
  min,
  max,
  isDecimal,
  ...rest
}: Labelled<Omit<InputProps, 'min' | 'max' | 'check'> & NumberRange>): ReactNode {
  return <Field {...forNumber({ min, max, isDecimal })} {...rest} />;
}

/** What a form's `NumberField` holds, or undefined if it is empty. */
export function numberIn(data: FormData, name: string): number | undefined {
  return numberTyped(textIn(data, name));
}

export function textIn(data: FormData, name: string): string {
  return String(data.get(name) ?? '').trim();
}

export function Choice({
  label,
  options,
  className = '',
  ...rest
}: Labelled<ComponentProps<'select'>> & {
  options: readonly (readonly [value: string, label: string])[];
}): ReactNode {
  const ref = useFollowing<HTMLSelectElement>('value', rest.defaultValue?.toString());
  return (
    <label className={`field ${className}`}>
      <span>{label}</span>
      <select ref={ref} {...rest}>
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
  const ref = useFollowing<HTMLInputElement>('checked', rest.defaultChecked);
  return (
    <label className={`tick ${className}`}>
      <input ref={ref} type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}

/** Related controls under a caption. */
export function Group({
  title,
  children,
  ...rest
}: ComponentProps<'fieldset'> & { title: string }): ReactNode {
  return (
    <fieldset className="wide" {...rest}>
      <legend className="caption">{title}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

interface FormProps extends ComponentProps<'form'> {
  /** Called once every box has passed its check. To refuse, it throws a `Refusal`, shows one, or gives false. */
  onDone: (data: FormData, form: HTMLFormElement) => unknown;
  /** Set where the form is one of several ways to answer its dialog, so that taking another way sets it aside. */
  isAlternative?: boolean;
}

/** A form that stays on the page. */
export function Form({ onDone, isAlternative, ...rest }: FormProps): ReactNode {
  return (
    <form
      {...rest}
      noValidate
      data-alternative={isAlternative || undefined}
      onSubmit={(event) => {
        event.preventDefault();
        const { submitter } = event.nativeEvent;
        submit(event.currentTarget, onDone, submitter);
      }}
    />
  );
}

/** Checks a form and hands it to `onDone`. It gives whether that took it. */
function submit(form: HTMLFormElement, onDone: FormProps['onDone'], submitter?: HTMLElement | null): boolean {
  if (!isSound(form)) return false;
  const isTaken = use(controlsIn(form), () => onDone(new FormData(form, submitter), form));
  if (!isTaken) refuseWhereMeant(form, shownRefusal());
  return isTaken;
}
