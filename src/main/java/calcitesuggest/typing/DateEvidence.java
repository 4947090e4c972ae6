package calcitesuggest.typing;

import java.time.LocalDateTime;
import java.time.LocalTime;

/** What the dates of one column need of its type, and what they leave in doubt. */
final class DateEvidence {
    private boolean hasClock;

    /** The zone that all the times share. */
    int zone = ClockScanner.NO_ZONE;

    boolean hasTime;
    boolean hasTimeAfterMidnight;
    boolean dependsOnOrder;
    boolean allDotted = true;
    /** The spellings under which some year's century is in doubt. */
    int doubtfulCentury;

    /** Takes in the scanned date, unless its zone differs from those before: the times could not be compared. */
    boolean add(DateScanner date) {
        if (date.dependsOnOrder) {
            dependsOnOrder = true;
            allDotted &= date.isDotted();
        }
        if (date.hasShortYear) {
            doubtfulCentury |= date.hasDoubtfulYear(Spelling.YEAR_FIRST) ? Spelling.YEAR_FIRST.bit() : 0;
            doubtfulCentury |=
                    date.hasDoubtfulYear(Spelling.DAY_FIRST) ? Spelling.DATES & ~Spelling.YEAR_FIRST.bit() : 0;
        }
        if (!date.hasTime) {
            return true;
        }
        if (hasClock && zone != date.clock.zone) {
            return false;
        }
        hasClock = true;
        hasTime = true;
        zone = date.clock.zone;
        hasTimeAfterMidnight = hasTimeAfterMidnight || !date.clock.value().equals(LocalTime.MIDNIGHT);
        return true;
    }

    /** Takes in a date that came typed. */
    void add(Object value) {
        if (value instanceof LocalDateTime moment) {
            hasTime = true;
            hasTimeAfterMidnight |= !moment.toLocalTime().equals(LocalTime.MIDNIGHT);
        }
    }
}
