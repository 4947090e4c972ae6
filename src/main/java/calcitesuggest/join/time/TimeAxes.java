package calcitesuggest.join.time;

import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Condition.Computed;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyExpression.DatePart;
import calcitesuggest.join.condition.KeyExpression.DatePart.Unit;
import calcitesuggest.join.condition.KeyExpression.Value;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.lexicon.Concept;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Values;
import calcitesuggest.text.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The ways in which a left date might meet the right table's time, the simplest first. A draft's score is the one that it gets with no
 * other key to bear it out. Any two tables have dates in common, so that is high only where names or formats speak for the join.
 */
record TimeAxes(Sample left, Sample right) {
    private static final int MAX_DATES = 3;
    private static final double PLAUSIBLE = 0.45;
    private static final double LIKELY = 0.7;
    private static final double NAMED = 0.85;

    /** The same days, as dates in one table and as text or numbers in the other. */
    List<Draft> formats() {
        List<Draft> drafts = new ArrayList<>();
        dates(left).forEach(date -> drafts.addAll(spelled(date, right, true, true)));
        dates(right).forEach(date -> drafts.addAll(spelled(date, left, true, false)));
        return drafts;
    }

    /** Ranges, periods and series. */
    List<Draft> inexact() {
        List<Draft> drafts = new ArrayList<>();
        for (ColumnProfile date : dates(left)) {
            drafts.addAll(ranges(date));
            drafts.addAll(spelled(date, right, false, true));
            byYearColumn(date).ifPresent(drafts::add);
            dates(right).forEach(theirs -> byPeriodOfDate(date, theirs).ifPresent(drafts::add));
            dates(right).forEach(theirs -> asOf(date, theirs).ifPresent(drafts::add));
        }
        return drafts;
    }

    private static List<ColumnProfile> dates(Sample sample) {
        return sample.profiles().stream()
                .filter(column -> column.type().hasDate() && column.distinctCount() > 0)
                .limit(MAX_DATES)
                .toList();
    }

    private static List<Draft> spelled(ColumnProfile date, Sample other, boolean withDay, boolean dateIsLeft) {
        List<Draft> drafts = new ArrayList<>();
        for (ColumnProfile column : other.profiles()) {
            List<DateFormat> formats = DateFormat.of(column).stream()
                    .filter(format -> format.hasDay() == withDay)
                    .toList();
            // Where both day first and month first fit, any choice might pair the wrong days.
            boolean isOpen = formats.stream()
                            .map(format -> format.format().charAt(0))
                            .distinct()
                            .count()
                    > 1;
            if (!formats.isEmpty() && !isOpen) {
                DateFormat format = formats.get(0);
                KeyExpression ours = format.spell(date.index());
                KeyExpression value = new Value(column.index());
                KeyExpression theirs = column.type() == DataType.TEXT ? value : value.then(TextEdit.Simple.CAST);
                drafts.add(new Draft(
                        List.of(dateIsLeft ? new Computed(ours, theirs) : new Computed(theirs, ours)),
                        List.of(date.name() + " is spelled as " + format.label()),
                        withDay ? (shareWord(date, column) ? NAMED : PLAUSIBLE) : LIKELY));
            }
        }
        return drafts;
    }

    /** A column of years, perhaps with one of months or quarters. */
    private Optional<Draft> byYearColumn(ColumnProfile date) {
        return numbers(Concept.YEAR, 1000, 9999).map(year -> {
            List<Condition> conditions = new ArrayList<>(List.of(part(date, Unit.YEAR, new Value(year.index()))));
            Optional<ColumnProfile> month = numbers(Concept.MONTH_COLUMN, 1, 12);
            Unit unit = month.isPresent() ? Unit.MONTH : Unit.QUARTER;
            month.or(() -> numbers(Concept.QUARTER_PREFIX, 1, 4))
                    .ifPresent(column -> conditions.add(part(date, unit, new Value(column.index()))));
            return period(date, conditions, conditions.size() == 1 ? Unit.YEAR : unit);
        });
    }

    private Optional<ColumnProfile> numbers(Concept name, int least, int most) {
        return right.profiles().stream()
                .filter(column -> column.type() == DataType.INTEGER && name.isAmong(column.words()))
                .filter(column ->
                        column.spread().min() >= least && column.spread().max() <= most)
                .findFirst();
    }

    /** Dates that stand for their month, quarter or year, as its first or its last day. */
    private Optional<Draft> byPeriodOfDate(ColumnProfile date, ColumnProfile theirs) {
        boolean starts = all(theirs, day -> day.getDayOfMonth() == 1);
        if (theirs.distinctCount() < 2
                || isEffective(theirs)
                || !(starts || all(theirs, day -> day.getDayOfMonth() == day.lengthOfMonth()))) {
            return Optional.empty();
        }
        int months = Stream.of(12, 3, 1)
                .filter(length -> all(theirs, day -> (day.getMonthValue() - (starts ? 1 : 0)) % length == 0))
                .findFirst()
                .orElseThrow();
        Unit unit = months == 12 ? Unit.YEAR : months == 3 ? Unit.QUARTER : Unit.MONTH;
        List<Condition> conditions = Stream.of(Unit.YEAR, unit)
                .distinct()
                .map(each -> part(date, each, new DatePart(theirs.index(), each)))
                .toList();
        Draft draft = period(date, conditions, unit);
        return Optional.of(
                Concept.MONTH_COLUMN.isAmong(theirs.words()) ? draft : new Draft(conditions, draft.how(), PLAUSIBLE));
    }

    private static boolean all(ColumnProfile column, Predicate<LocalDate> test) {
        return column.values().elementSet().stream()
                .allMatch(value -> value instanceof LocalDate day && test.test(day));
    }

    private static Condition part(ColumnProfile date, Unit unit, KeyExpression theirs) {
        return new Computed(new DatePart(date.index(), unit), theirs);
    }

    private static Draft period(ColumnProfile date, List<Condition> conditions, Unit unit) {
        String how = date.name() + " is taken by its " + unit.name().toLowerCase(Locale.ROOT);
        return new Draft(conditions, List.of(how), unit == Unit.YEAR ? PLAUSIBLE : LIKELY);
    }

    /** Each with its end included and then without, for where one range ends on the day that the next starts. */
    private List<Draft> ranges(ColumnProfile date) {
        List<Draft> drafts = new ArrayList<>();
        for (ColumnProfile from : dates(right)) {
            for (ColumnProfile to : dates(right)) {
                if (isRange(from, to)) {
                    boolean byDay = date.type() == DataType.TIMESTAMP && to.type() == DataType.DATE;
                    for (boolean includesEnd : List.of(true, false)) {
                        drafts.add(new Draft(
                                List.of(new Condition.Within(
                                        date.index(), from.index(), to.index(), includesEnd, byDay)),
                                List.of(date.name() + " is placed from " + from.name()
                                        + (includesEnd ? " through " : " until before ") + to.name()),
                                LIKELY));
                    }
                }
            }
        }
        return drafts;
    }

    private boolean isRange(ColumnProfile from, ColumnProfile to) {
        return from.index() != to.index()
                && from.type() == to.type()
                && Concept.PERIOD_END.isAmong(to.words())
                && !Concept.PERIOD_END.isAmong(from.words())
                && right.rows().rows().stream()
                        .allMatch(row ->
                                row[from.index()] == null || Values.compare(row[from.index()], row[to.index()]) <= 0);
    }

    private Optional<Draft> asOf(ColumnProfile date, ColumnProfile theirs) {
        boolean hasEnd = dates(right).stream().anyMatch(other -> isRange(theirs, other) || isRange(other, theirs));
        if (hasEnd || !(isEffective(theirs) || holdsLevels())) {
            return Optional.empty();
        }
        return Optional.of(new Draft(
                List.of(new Condition.Latest(date.index(), theirs.index())),
                List.of("each " + date.name() + " takes the latest " + theirs.name() + " on or before it"),
                isEffective(theirs) ? LIKELY : PLAUSIBLE));
    }

    /** Whether the name says that a row holds from this date on. */
    static boolean isEffective(ColumnProfile date) {
        return Concept.IN_FORCE.isAmong(date.words()) || Concept.IN_FORCE.has(String.join("", date.words()));
    }

    /** Whether rows give what holds until the next row. A day's sales do not, and must not be carried on to other days. */
    private boolean holdsLevels() {
        if (namesLevel(Words.of(right.rows().name()))) {
            return true;
        }
        return right.profiles().stream()
                        .anyMatch(column -> namesLevel(column.words())
                                || (column.type().isNumber() && Concept.CURRENCY.isSpelledBy(column.name())))
                && right.profiles().stream()
                        .noneMatch(column -> column.type().isNumber()
                                && !namesLevel(column.words())
                                && column.words().stream().anyMatch(Concept.AMOUNT::hasStemOf));
    }

    private static boolean namesLevel(List<String> words) {
        return words.stream()
                .anyMatch(word -> Concept.SERIES_VALUE.hasStemOf(word)
                        || Concept.PRICE.hasStemOf(word)
                        || Concept.STOCK.hasStemOf(word));
    }

    private static boolean shareWord(ColumnProfile one, ColumnProfile other) {
        return one.words().stream().anyMatch(other.words()::contains);
    }
}
