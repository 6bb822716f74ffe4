import type { ComponentProps, JSX } from "preact";

export interface ButtonLook {
  variant?: "primary" | "secondary" | "quiet";
  compact?: boolean;
}

export const buttonClass = ({ variant = "secondary", compact }: ButtonLook): string =>
  `button ${variant}${compact ? " compact" : ""}`;

export function Button({ variant, compact, ...rest }: ButtonLook & ComponentProps<"button">): JSX.Element {
  return <button type="button" class={buttonClass({ variant, compact })} {...rest} />;
}
