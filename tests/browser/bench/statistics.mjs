// How the benchmarks sum up their rounds.

export const ROUNDS = Number(process.env.SELUS_ROUNDS ?? 5);

/**
 * @param {number[]} figures
 * @param {number} share So many of the figures lie at or below the result.
 */
export const quantile = (figures, share) => figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1];

/** @param {number[]} figures */
export const median = (figures) => quantile(figures, 0.5);
