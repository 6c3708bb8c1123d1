import type { MouseEvent, ReactElement, ReactNode } from 'react';

/** A link to a place on this page loads nothing, so the dropdown would stay over that place. */
function closeOnLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if ((target as Element).closest('a')) currentTarget.hidePopover();
}

/** A popover that hangs from the bar. */
export function Dropdown({ id, children }: { id: string; children: ReactNode }): ReactElement {
  return (
    <div id={id} className="dropdown" popover="auto" role="presentation" onClick={closeOnLink}>
      {children}
    </div>
  );
}
