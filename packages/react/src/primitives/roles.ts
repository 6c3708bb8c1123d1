/** A group, with a second role that is never used. CSS frameworks style `[role=group]` as a bar of buttons. */
export const GROUP = 'group none';
