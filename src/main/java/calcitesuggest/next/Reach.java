package calcitesuggest.next;

/**
 * What the other tables at hand offer.
 *
 * @param joinScore that of the best join to one of them; 0 if none is more likely right than wrong
 * @param canStack whether any has the same columns and other rows
 */
public record Reach(double joinScore, boolean canStack) {
    private static final double SURE = 0.8;

    /** What each finding adds to the log-odds of its operator. A join that is only likely adds nothing. */
    public record Weights(double sureJoin, double noJoin, double stack, double noStack) {
        public double of(Operator operator, Reach reach) {
            return switch (operator) {
                case JOIN -> reach.joinScore >= SURE ? sureJoin : reach.joinScore == 0 ? noJoin : 0;
                case CONCAT -> reach.canStack ? stack : noStack;
                default -> 0;
            };
        }
    }
}
