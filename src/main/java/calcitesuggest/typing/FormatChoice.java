package calcitesuggest.typing;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses one column's format from what its cells showed. Where they leave the values in doubt, it stays text. */
final class FormatChoice {
    private final String table;
    private final String name;
    private final ColumnTyper seen;
    private String doubt = "";
    private final List<String> remarks = new ArrayList<>();

    FormatChoice(String table, String name, ColumnTyper seen) {
        this.table = table;
        this.name = name;
        this.seen = seen;
    }

    /**
     * The format.
     *
     * @param shown the spellings of numbers that the table's other columns prove to be in use
     * @param separator what parts the fields of the file
     */
    ColumnFormat choose(int shown, char separator) {
        if (seen.refusesRequest()) {
            throw refusal("it holds '" + seen.misfit + "'. If that stands for a missing value, name it in nulls");
        }
        if (seen.spellings == 0 || (!seen.hasValue && seen.request == null)) {
            return ColumnFormat.text(name, seen.nulls, "");
        }
        if ((seen.spellings & Spelling.NUMBERS) != 0) {
            return chooseNumber(shown, separator);
        }
        if ((seen.spellings & Spelling.DATES) != 0) {
            return chooseDate();
        }
        Spelling spelling = Spelling.first(seen.spellings);
        if (spelling == Spelling.DURATION) {
            remarks.add("durations, in hours");
            return typed(DataType.DOUBLE, 0, spelling);
        }
        return typed(spelling == Spelling.TIME ? DataType.TIME : DataType.BOOLEAN, 0, spelling);
    }

    private ColumnFormat chooseNumber(int shown, char separator) {
        NumberEvidence numbers = seen.numbers;
        String codes = seen.request == null ? seen.codes.evidence(name) : "";
        if (!codes.isEmpty()) {
            return ColumnFormat.text(
                    name,
                    seen.nulls,
                    "Column " + name + " stays text: " + codes + ". If they are amounts, use "
                            + settlement("DECIMAL POINT") + ".");
        }
        // A sheet would have stored a number as one.
        if (seen.request == null && seen.hasBareExponent && separator == TableTyper.NO_SEPARATOR) {
            return ColumnFormat.text(name, seen.nulls, "");
        }
        Spelling spelling = Spelling.first(seen.spellings);
        if (seen.spellings == Spelling.NUMBERS && (numbers.hasPoint || numbers.hasComma)) {
            // Where decimals take a comma, files are saved with semicolons.
            boolean pointIsUsual = numbers.hasComma ? separator == ',' && !numbers.hasPoint : separator != ';';
            if (Integer.bitCount(shown) == 1) {
                spelling = Spelling.first(shown);
            } else if (!pointIsUsual) {
                return inDoubt("may have a decimal mark or a thousands separator", "DECIMAL POINT", "DECIMAL COMMA");
            } else if (seen.request == null && (numbers.hasComma || separator != ',')) {
                doubt = "Column " + name + " has " + seen.ambiguousCell
                        + ", which was read as in English. If its decimal mark is a comma, use "
                        + settlement("DECIMAL COMMA") + ".";
            }
        }
        Optional<DataType> fitting = numbers.type(spelling);
        DataType type = seen.request == null ? fitting.orElse(DataType.TEXT) : seen.request.type();
        if (type == DataType.TEXT) {
            return ColumnFormat.text(name, seen.nulls, "");
        }
        if (type != DataType.DOUBLE && seen.request != null && !numbers.fits(type, spelling)) {
            throw refusal("some of its numbers would change. Try " + fitting.orElse(DataType.TEXT));
        }
        remarkOnNumbers(spelling);
        return typed(type, type == DataType.DECIMAL ? numbers.scale(spelling) : 0, spelling);
    }

    private void remarkOnNumbers(Spelling spelling) {
        NumberEvidence numbers = seen.numbers;
        if (spelling == Spelling.DECIMAL_COMMA && (numbers.hasComma || numbers.hasPoint)) {
            remarks.add(numbers.hasComma ? "decimal comma" : "points part the thousands");
        } else if (numbers.hasComma) {
            remarks.add("commas part the thousands");
        }
        if (numbers.unit == NumberScanner.PERCENT) {
            remarks.add("percentages, as fractions of 1");
        } else if (numbers.unit != NumberScanner.NO_UNIT) {
            remarks.add("amounts in " + numbers.unit + (Character.isLetter(numbers.unit) ? "$" : ""));
        }
    }

    private ColumnFormat chooseDate() {
        DateEvidence dates = seen.dates;
        Spelling spelling = Spelling.first(seen.spellings);
        String word = dates.hasTime ? "TIMESTAMP " : "DATE ";
        if (dates.dependsOnOrder && Integer.bitCount(seen.spellings) > 1 && !dates.allDotted) {
            Spelling other = Spelling.first(seen.spellings & ~spelling.bit());
            return inDoubt("does not show which part is the day", word + order(spelling), word + order(other));
        }
        if (seen.request == null && spelling.isIn(dates.doubtfulCentury)) {
            return inDoubt("has a year without its century", word + order(spelling));
        }
        DataType type = seen.request != null ? seen.request.type() : dates.hasTime ? DataType.TIMESTAMP : DataType.DATE;
        if (type == DataType.DATE && dates.hasTimeAfterMidnight) {
            throw refusal("it holds times of day. Try TIMESTAMP");
        }
        if (dates.dependsOnOrder) {
            remarks.add("dates in the order " + order(spelling));
        }
        if (dates.zone != ClockScanner.NO_ZONE) {
            remarks.add("times in UTC" + (dates.zone == 0 ? "" : ZoneOffset.ofTotalSeconds(dates.zone * 60)));
        }
        return typed(type, 0, spelling);
    }

    private static String order(Spelling spelling) {
        return spelling == Spelling.DAY_FIRST ? "DMY" : spelling == Spelling.MONTH_FIRST ? "MDY" : "YMD";
    }

    private ColumnFormat typed(DataType type, int scale, Spelling spelling) {

        if (!seen.missingMark.isEmpty()) {
            remarks.add("'" + seen.missingMark + "' is NULL");
        }
        return new ColumnFormat(
                new Column(name, type, scale),
                spelling,
                seen.numbers.unit,
                seen.nulls,
                seen.notation.of(spelling),
                String.join("; ", remarks),
                doubt);
    }

    private ColumnFormat inDoubt(String problem, String... settlements) {
        String advice = "'" + seen.ambiguousCell + "' " + problem + ". Settle it with " + settlement(settlements[0])
                + (settlements.length > 1 ? ", or " + settlements[1] : "");
        if (seen.request != null) {
            throw refusal(advice);
        }
        return ColumnFormat.text(name, seen.nulls, "Column " + name + " stays text: " + advice + ".");
    }

    private String settlement(String type) {
        return "READ(" + quoted(table) + ", types => '" + quoted(name).replace("'", "''") + " " + type + "')";
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    private SuggestException refusal(String why) {
        return new SuggestException(
                Code.BAD_ARGUMENT, "Column " + name + " of " + table + " cannot be read as that type: " + why + ".");
    }
}
