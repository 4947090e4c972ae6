package calcitesuggest.groupby;

import java.util.List;

/**
 * Gives a table's dates their due. To group by month, the authors of the training cases first add a column of months, so
 * the models learn that nobody groups by dates that seldom repeat. Counting such columns, they group about two in five
 * tables by their dates, which is too seldom to displace the first dimension.
 */
final class Timeline {
    /** The strength that scores about two in five. */
    private static final double USUAL_STRENGTH = 0.33;

    private static final double JUST_ABOVE = 1.001;
    private static final int MANY_DATES = 36;
    private static final double SELDOM_REPEATED = 0.5;

    private Timeline() {}

    /** The ranking with its best column of many dates at least second, unless periods have a column of their own. */
    static List<ColumnUse> promote(List<ColumnUse> ranking) {
        List<ColumnUse> dimensions =
                ranking.stream().filter(use -> use.role() == Role.DIMENSION).toList();
        List<ColumnUse> times =
                dimensions.stream().filter(use -> use.traits().isTemporal()).toList();
        // With nothing to add up, the dates are as likely to be what is aggregated, to a first or a last.
        boolean measured = ranking.stream().anyMatch(use -> use.traits().kind().isQuantity());
        if (!measured || times.isEmpty() || !times.stream().allMatch(use -> hasManyDates(use.traits()))) {
            return ranking;
        }
        ColumnUse dates = times.get(0);
        List<Double> rivals = dimensions.stream()
                .filter(use -> use.index() != dates.index())
                .map(ColumnUse::strength)
                .toList();
        double ceiling = rivals.isEmpty() ? 1 : rivals.get(0) / JUST_ABOVE;
        double runnerUp = rivals.size() < 2 ? 0 : rivals.get(1) * JUST_ABOVE;
        double strength = Math.max(dates.strength(), Math.min(ceiling, Math.max(runnerUp, USUAL_STRENGTH)));
        return ranking.stream()
                .map(use -> use.index() == dates.index() ? new ColumnUse(use.traits(), strength, 0) : use)
                .sorted(ColumnUse.BEST_FIRST)
                .toList();
    }

    private static boolean hasManyDates(ColumnTraits column) {
        return column.profile().type().hasDate()
                && (column.groupCount() > MANY_DATES || column.profile().distinctShare() > SELDOM_REPEATED);
    }
}
