/** The site's seed for a day. It has no salt, since every day must deal what it always has. */
export const seedOfDay = (day: number): string => `daily ${day}`;
