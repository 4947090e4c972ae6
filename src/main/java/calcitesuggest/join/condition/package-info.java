/**
 * What a join compares. A {@code JoinPlan} is a list of {@code Condition}s, whose sides may be {@code KeyExpression}s. {@code Pairing}
 * carries a plan out on the tables' distinct keys, and {@code udfs.join} writes the same plan as SQL.
 */
package calcitesuggest.join.condition;
