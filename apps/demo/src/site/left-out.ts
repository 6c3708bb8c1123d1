// Stands in for the parts of Next that the site never runs. See next.config.js.
export {};
