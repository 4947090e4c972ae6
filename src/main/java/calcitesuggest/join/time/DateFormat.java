package calcitesuggest.join.time;

import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyExpression.DatePart;
import calcitesuggest.join.condition.KeyExpression.DatePart.Unit;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import java.time.format.TextStyle;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A way to spell a day, a month or a quarter. A join spells the date of the one table, rather than read the text of the other, since
 * that cannot fail.
 */
record DateFormat(String format, Pattern shape) {
    private static final Pattern FIELD = Pattern.compile("YYYY-MM-DD|YYYY-MM|YYYY|Month|Mon|MM|DD|[MDq]|\\\\?.");
    private static final double MIN_FITTING = 0.9;
    private static final int PROBES = 500;

    /** A backslash makes the next letter stand for itself. */
    private static final List<DateFormat> ALL = Stream.of(
                    "YYYYMMDD",
                    "YYYY-MM-DD",
                    "YYYY/MM/DD",
                    "YYYY.MM.DD",
                    "DD/MM/YYYY",
                    "MM/DD/YYYY",
                    "D/M/YYYY",
                    "M/D/YYYY",
                    "DD.MM.YYYY",
                    "D.M.YYYY",
                    "DD-MM-YYYY",
                    "MM-DD-YYYY",
                    "DD Mon YYYY",
                    "D Mon YYYY",
                    "DD-Mon-YYYY",
                    "D Month YYYY",
                    "Mon D, YYYY",
                    "Mon DD, YYYY",
                    "Month D, YYYY",
                    "YYYY-MM",
                    "YYYYMM",
                    "YYYY/MM",
                    "YYYY\\MMM",
                    "YYYY-\\MMM",
                    "MM/YYYY",
                    "M/YYYY",
                    "MM-YYYY",
                    "MM.YYYY",
                    "Mon YYYY",
                    "Mon-YYYY",
                    "Month YYYY",
                    "YYYY Mon",
                    "YYYYQq",
                    "YYYY-Qq",
                    "YYYY Qq",
                    "Qq YYYY",
                    "Qq-YYYY")
            .map(format -> new DateFormat(
                    format,
                    Pattern.compile(fields(format).map(DateFormat::shape).collect(Collectors.joining()))))
            .toList();

    /** The formats that a column of text or whole numbers is in. Several may fit, as 01/02/2024 does. */
    static List<DateFormat> of(ColumnProfile column) {
        if (column.distinctCount() == 0 || (column.type() != DataType.TEXT && column.type() != DataType.INTEGER)) {
            return List.of();
        }
        List<String> probes = column.values().elementSet().stream()
                .limit(PROBES)
                .map(Object::toString)
                .toList();
        return ALL.stream()
                .filter(format -> probes.stream().limit(3).anyMatch(format::fits))
                .filter(format -> probes.stream().filter(format::fits).count() >= MIN_FITTING * probes.size())
                .filter(format -> probes.stream().noneMatch(format::isRuledOutBy))
                .toList();
    }

    private boolean fits(String text) {
        return shape.matcher(text).matches();
    }

    /** One 13/01/2024 shows that the day comes first, however rare it is. */
    private boolean isRuledOutBy(String text) {
        return !fits(text) && ALL.stream().anyMatch(other -> other.fits(text));
    }

    boolean hasDay() {
        return format.contains("D");
    }

    /** As a reason shows it. */
    String label() {
        return format.replace("\\", "");
    }

    /** The text of a column of dates. */
    KeyExpression spell(int column) {
        List<KeyExpression> parts =
                fields(format).map(field -> spell(field, column)).toList();
        return parts.size() == 1 ? parts.get(0) : new KeyExpression.Concatenation(parts);
    }

    private static Stream<String> fields(String format) {
        return FIELD.matcher(format).results().map(MatchResult::group);
    }

    private static KeyExpression spell(String field, int column) {
        KeyExpression iso = new KeyExpression.Value(column).then(TextEdit.Simple.CAST);
        return switch (field) {
            case "YYYY-MM-DD", "YYYY-MM", "YYYY" -> iso.then(new TextEdit.Substring(1, field.length()));
            case "MM" -> iso.then(new TextEdit.Substring(6, 2));
            case "DD" -> iso.then(new TextEdit.Substring(9, 2));
            case "M" -> new DatePart(column, Unit.MONTH).then(TextEdit.Simple.CAST);
            case "D" -> new DatePart(column, Unit.DAY).then(TextEdit.Simple.CAST);
            case "q" -> new DatePart(column, Unit.QUARTER).then(TextEdit.Simple.CAST);
            case "Mon" -> new KeyExpression.MonthName(column, TextStyle.SHORT);
            case "Month" -> new KeyExpression.MonthName(column, TextStyle.FULL);
            default -> new KeyExpression.Constant(field.replace("\\", ""));
        };
    }

    private static String shape(String field) {
        return switch (field) {
            case "YYYY-MM-DD" -> shape("YYYY-MM") + "-" + shape("DD");
            case "YYYY-MM" -> shape("YYYY") + "-" + shape("MM");
            case "YYYY" -> "(19|20)\\d\\d";
            case "MM" -> "(0[1-9]|1[0-2])";
            case "DD" -> "(0[1-9]|[12]\\d|3[01])";
            case "M" -> "([1-9]|1[0-2])";
            case "D" -> "([1-9]|[12]\\d|3[01])";
            case "q" -> "[1-4]";
            case "Mon" -> "[A-Z][a-z]{2}";
            case "Month" -> "(May|[A-Z][a-z]{3,8})";
            default -> Pattern.quote(field.replace("\\", ""));
        };
    }
}
