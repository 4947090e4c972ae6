package calcitesuggest.sheets;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.typing.WrittenNumber;
import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as reports print it, apart from its unit and marks: "12.5 E", "$1,200*", "22.0 bu", "50.90Cr" or "3 kg".
 *
 * @param remark the standard error or the like that follows it in brackets, as in "12.5 (0.3)"
 */
public record Figure(WrittenNumber number, String unit, String mark, Optional<Figure> remark) {
    /** The marks of an amount on the credit side and on the debit side of an account. */
    static final String CREDIT = "Cr";

    static final String DEBIT = "Dr";

    /** The unit of a percentage, whose value is a fraction as in a spreadsheet. */
    public static final String FRACTION = "fraction";

    /** Japanese accounts mark a negative amount by a triangle. */
    private static final String MINUS_SIGNS = "–▲△";

    private static final int MAX_LENGTH = 32;
    private static final CharMatcher LETTER = CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));
    private static final String SYMBOLS = "[*†‡§#!¹²³⁰⁴-⁹ᵃ-ᶻ]+";
    private static final String NOTE = "\\\\\\d\\d?|[(\\[](?:(?:note )?\\d\\d?|\\p{L}{1,2}|[a-z]\\d+)[)\\]]";
    private static final Pattern PARTS =
            Pattern.compile("(?<before>(?:" + SYMBOLS + "|[<>≤≥~±]|\\+/-|(?:" + NOTE + "|[a-z]) )?) *"
                    + "(?<number>.*?\\d[%)]?) *"
                    + "(?<unit>(?i:km/h|m/s|[kmc]?[gml]|k|bn|t|lbs?|oz|ha|[kmg]wh?|km²|m²|hpa|mph|°[cf]|million|billion|thousand)(?!\\p{L}))?"
                    + "(?<after>(?: *,?(?:" + SYMBOLS + "|" + NOTE + "|(?<!\\p{L})[a-zA-Z](?!\\p{L})| \\d/))*)");

    /** The letters by which statistical offices flag a value: break, estimated, provisional, unreliable and so on. */
    private static final Pattern FLAGS =
            Pattern.compile("(.*\\d) ([bcdefimnprsuz]{2}|(?=[a-z]{3}$)b?c?d?e?f?i?m?n?p?r?s?u?z?)");

    private static final Pattern SIDE = Pattern.compile("(.*\\d) ?\\(?([CD])[Rr]\\.?\\)?");
    private static final Pattern REMARK =
            Pattern.compile("(.*\\d[%*]*) ?(?:[(\\[]([^()]*\\d[.,]\\d[^()]*|\\d{3,}|\\d+%)[)\\]]|(?:±|\\+/-) ?(.+))");
    private static final Pattern CURRENCY_CODE = Pattern.compile(
            "([-+]?)([A-Z]{3}|[A-Z]{1,2}\\$|kr\\.?|R[spM]\\.?) ?([-+(]?\\d.*)|(.*\\d[-)]?) ?([A-Z]{3}|kr\\.?|zł|Kč|Ft|TL|руб\\.?|円|元)");

    /** An amount that is guarded against spreadsheets, as ="1.50" or '1.50, or whose sign stands apart from it. */
    private static final Pattern WRAPPED = Pattern.compile(
            "(=\"|')-?[\\d., ]*[.,]\\d+\"?|[-+] \\p{Sc}?[\\d., ]+[.,]\\d\\d(?: ?\\p{Sc})?|[\\d., ]+[.,]\\d\\d\\+");

    private static final Pattern WRAPPING = Pattern.compile("[=\"']|\\+$|(?<=^[-+]) ");

    private Figure(WrittenNumber number, String unit, String mark) {
        this(number, unit, mark, Optional.empty());
    }

    public static Optional<Figure> of(String text) {
        if (!text.isEmpty()
                && ("='+-".indexOf(text.charAt(0)) >= 0 || text.endsWith("+"))
                && WRAPPED.matcher(text).matches()) {
            return bare(WRAPPING.matcher(text).replaceAll(""));
        }
        if (text.length() > MAX_LENGTH || startsWithWord(text)) {
            return text.length() > MAX_LENGTH ? bare(text) : withCurrencyCode(text);
        }
        String signed = text.isEmpty() || MINUS_SIGNS.indexOf(text.charAt(0)) < 0
                ? text
                : "-" + text.substring(1).strip();
        Optional<Figure> bare = bare(signed);
        if (bare.isPresent() || signed.chars().noneMatch(Character::isDigit)) {
            return bare;
        }
        return withSuffix(signed)
                .or(() -> withMarks(signed))
                .or(() -> withCurrencyCode(signed))
                .or(() -> withRemark(signed));
    }

    private static Optional<Figure> bare(String text) {
        return WrittenNumber.of(text).map(number -> new Figure(number, unit(number, ""), ""));
    }

    private static Optional<Figure> withSuffix(String text) {
        Matcher side = SIDE.matcher(text);
        if (side.matches()) {
            return bare(side.group(1))
                    .map(figure ->
                            new Figure(figure.number, figure.unit, side.group(2).equals("C") ? CREDIT : DEBIT));
        }
        Matcher flags = FLAGS.matcher(text);
        return flags.matches() && !Concept.UNIT_SYMBOL.isSpelledBy(flags.group(2))
                ? bare(flags.group(1)).map(figure -> new Figure(figure.number, figure.unit, flags.group(2)))
                : Optional.empty();
    }

    private static Optional<Figure> withMarks(String text) {
        Matcher parts = PARTS.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String written = Optional.ofNullable(parts.group("unit")).orElse("");
        String mark =
                (parts.group("before").strip() + " " + parts.group("after").strip()).strip();
        return WrittenNumber.of(parts.group("number")).map(number -> new Figure(number, unit(number, written), mark));
    }

    private static Optional<Figure> withCurrencyCode(String text) {
        if (text.length() < 3 || Character.isLowerCase(text.charAt(2))) {
            return Optional.empty();
        }
        Matcher parts = CURRENCY_CODE.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean leads = parts.group(2) != null;
        String code = parts.group(leads ? 2 : 5);
        String digits = leads ? parts.group(1) + parts.group(3) : parts.group(4);
        // Without a space or decimals, TOP10 and CAD2024 are codes.
        boolean isAmount =
                (text.contains(" ") || !CharMatcher.inRange('0', '9').matchesAllOf(digits) || code.length() == 1)
                        && (Concept.CURRENCY.isSpelledBy(code)
                                || code.length() < 3
                                || !CharMatcher.inRange('A', 'Z').matchesAllOf(code));
        return WrittenNumber.of(digits).filter(number -> isAmount).map(number -> new Figure(number, code, ""));
    }

    private static Optional<Figure> withRemark(String text) {
        Matcher parts = REMARK.matcher(text);
        return !parts.matches()
                ? Optional.empty()
                : bare(parts.group(parts.group(2) != null ? 2 : 3))
                        .flatMap(remark -> withMarks(parts.group(1))
                                .map(figure ->
                                        new Figure(figure.number, figure.unit, figure.mark, Optional.of(remark))));
    }

    /** Such as "Shop 12". The longest currency, US$, has two letters. */
    private static boolean startsWithWord(String text) {
        return text.length() > 2
                && LETTER.matches(text.charAt(0))
                && LETTER.matches(text.charAt(1))
                && LETTER.matches(text.charAt(2));
    }

    private static String unit(WrittenNumber number, String written) {
        return number.sign().equals("%") ? FRACTION : (number.sign() + " " + written).strip();
    }
}
