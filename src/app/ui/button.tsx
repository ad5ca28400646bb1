import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, type NamedExoticComponent, type ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  /** A screen has at most one `primary`. */
  look?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
}

/** Dozens of icons are on the table, and building them again would be much of each round's work. */
export const Icon: NamedExoticComponent<{ of: LucideIcon }> = memo(({ of: Shape }) => <Shape />);

export function Button({ look = 'plain', icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look} ${className}`} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button
      look="quiet"
      aria-label={label}
      title={label}
      {...rest}
      className={`icon ${rest.className ?? ''}`}
    />
  );
}

/** A button with a line of explanation under its title. */
export function Tile({ note, children, ...rest }: ButtonProps & { note?: ReactNode }): ReactNode {
  return (
    <Button className="tile" {...rest}>
      <span className="grow">
        {children} {note && <small>{note}</small>}
      </span>
    </Button>
  );
}
