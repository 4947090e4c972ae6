package calcitesuggest.groupby;

import calcitesuggest.table.ColumnProfile;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.Locale;

/** A stretch of the calendar by which dates are grouped. Each belongs to one year: March 2023 is not March 2024. */
public enum Period {
    DAY,
    MONTH,
    QUARTER,
    YEAR;

    private static final int MAX_DAYS = 31;
    private static final int MAX_DAYS_BY_MONTH = 35 * 30;
    private static final int MAX_DAYS_BY_QUARTER = 6 * 365;

    /** The period that suits the span of a column's dates. Short of years, it gives at most 36 groups. */
    public static Period suiting(ColumnProfile dates) {
        double days = dates.spread().max() - dates.spread().min();
        if (days < MAX_DAYS) {
            return DAY;
        }
        if (days < MAX_DAYS_BY_MONTH) {
            return MONTH;
        }
        return days < MAX_DAYS_BY_QUARTER ? QUARTER : YEAR;
    }

    /** The first day of the period that holds a date. */
    LocalDate start(LocalDate date) {
        return switch (this) {
            case DAY -> date;
            case MONTH -> date.withDayOfMonth(1);
            case QUARTER -> date.with(IsoFields.DAY_OF_QUARTER, 1);
            case YEAR -> date.withDayOfYear(1);
        };
    }

    /** As in 2024-03 or 2024-Q1. */
    public String label(LocalDate date) {
        return switch (this) {
            case DAY -> date.toString();
            case MONTH -> String.format(Locale.ROOT, "%d-%02d", date.getYear(), date.getMonthValue());
            case QUARTER -> date.getYear() + "-Q" + date.get(IsoFields.QUARTER_OF_YEAR);
            case YEAR -> Integer.toString(date.getYear());
        };
    }

    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
