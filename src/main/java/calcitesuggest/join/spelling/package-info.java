/**
 * Finds key columns whose values are spelled differently. {@code ReadingSearch} proposes columns, each perhaps through a {@code View},
 * {@code Translation} pairs their values, and {@code NormalisingExpression} looks for an expression that gives the same pairs.
 * {@code SpelledKeys} runs the steps.
 */
package calcitesuggest.join.spelling;
