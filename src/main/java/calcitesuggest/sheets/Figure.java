package calcitesuggest.sheets;

import calcitesuggest.typing.WrittenNumber;
import com.google.common.base.CharMatcher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number as reports print it, apart from its unit and marks: "12.5 E", "$1,200*", "\1 45" or "3 kg". */
public record Figure(WrittenNumber number, String unit, String mark) {
    /** The unit of a percentage, whose value is a fraction as in a spreadsheet. */
    public static final String FRACTION = "fraction";

    private static final int MAX_LENGTH = 32;
    private static final CharMatcher LETTER = CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('A', 'Z'));
    private static final String SYMBOLS = "[*†‡§#!¹²³⁰⁴-⁹ᵃ-ᶻ]+";
    private static final String NOTE = "\\\\\\d\\d?|[(\\[](?:\\d\\d?|\\p{L}{1,2})[)\\]]";
    private static final Pattern PARTS =
            Pattern.compile("(?<before>(?:" + SYMBOLS + "|[<>≤≥~±]|\\+/-|(?:" + NOTE + "|[a-z]) )?) *"
                    + "(?<number>.*?\\d[%)]?) *"
                    + "(?<unit>(?i:[kmc]?[gml]|k|bn|t|lbs?|oz|ha|[kmg]wh?|km²|m²|°[cf]|million|billion|thousand)(?!\\p{L}))?"
                    + "(?<after>(?: *,?(?:" + SYMBOLS + "|" + NOTE + "|(?<!\\p{L})[a-zA-Z](?!\\p{L})| \\d/))*)");

    public static Optional<Figure> of(String text) {
        if (startsWithWord(text)) {
            return Optional.empty();
        }
        String signed = text.startsWith("–") ? "-" + text.substring(1) : text;
        Optional<Figure> bare = WrittenNumber.of(signed).map(number -> new Figure(number, unit(number, ""), ""));
        if (bare.isPresent() || signed.length() > MAX_LENGTH || signed.chars().noneMatch(Character::isDigit)) {
            return bare;
        }
        Matcher parts = PARTS.matcher(signed);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String written = Optional.ofNullable(parts.group("unit")).orElse("");
        String mark =
                (parts.group("before").strip() + " " + parts.group("after").strip()).strip();
        return WrittenNumber.of(parts.group("number")).map(number -> new Figure(number, unit(number, written), mark));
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
