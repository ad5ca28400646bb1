import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  /** A screen has at most one `primary`. */
  look?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
}

export function Button({
  look = 'plain',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button ${look} ${className}`} {...rest}>
      {Icon && <Icon />}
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
