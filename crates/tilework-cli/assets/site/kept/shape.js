// Checks that JSON from a file has the fields that the pages will read.

/**
 * What `typeof` gives, an array of the shape of every item, or an object of the shapes of some fields.
 * @typedef {string | {[field: string]: Shape} | {0: Shape, length: number}} Shape
 */

/** @type {(value: any, shape: Shape) => boolean} */
export function fits(value, shape) {
  if (typeof shape === "string") return typeof value === shape;
  if (Array.isArray(shape)) return Array.isArray(value) && value.every((item) => fits(item, shape[0]));
  return Object.entries(shape).every(([field, inner]) => fits(value?.[field], /** @type {Shape} */ (inner)));
}
