package calcitesuggest.sheets;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.lexicon.WordPatterns;
import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The phrases by which reports announce their parts. The words in angle brackets come from the lexicon. */
public enum Wording {
    /** The keywords of Chen et al., section 3.2.1. */
    KEYWORD("\\b(totals?|sum|avg|average|median|mean|summary|subtotal)\\b"),
    TOTAL("\\b<total>\\b"),
    /** Nothing but a word for a total. */
    BARE_TOTAL("^\\W*((<total_prefix>[- ]?)?<total>|<total_phrase>|_T)\\W*\\d?\\W*$"),
    /** The same without the single words, one of which is also the name of a petrol station. */
    TOTAL_PHRASE("^\\W*(<total_prefix>[- ]?<total>|<total_phrase>)\\W*$"),
    /** A word for a total at the start or the end, as in "Total sales" and "East total". */
    EDGE_TOTAL("^\\W*(<total_prefix>[- ]?)?<total>\\b|\\b<total>\\W*$"),
    /** A whole, though not called a total. */
    WHOLE("^\\W*(?!<remainder>)<whole_start>\\b|\\b<whole_end>\\W*$"),
    /** A whole that is made of places. */
    NATION("^\\W*(\\p{L}[\\p{L} .'’&-]*?)\\W*\\d?$") {
        @Override
        boolean isAt(Matcher label) {
            // A look-up, since a pattern of every country's names would be slow to compile.
            return label.find()
                    && (Concept.COUNTRY.isSpelledBy(label.group(1))
                            || Concept.COUNTRY.isSpelledBy(label.group(1) + "."));
        }
    },
    BOTTOM_LINE("^\\W*<bottom_line|balance>\\b"),
    RESULT("\\b<result>\\b"),
    DEDUCTION("\\b<deduction>\\b"),
    BALANCE("\\b<balance>\\b"),
    DEBIT("^(?=\\p{L}{2})<debit>$"),
    CREDIT("^(?=\\p{L}{2})<credit>$"),
    BARE_BALANCE("^\\W*<balance>[^\\p{L}]*$"),
    CARRIED_BALANCE("^\\W*<carried_balance>\\b(?! equity)"),
    WHOLE_YEAR("^\\W*<whole_year>\\W*$"),
    /** Also codes such as EU27_2020 and EA19. */
    COUNTRY_GROUP("\\b<country_group>\\b|^(?-i:E[UA])[-_ ]?\\d"),
    STATE_FORM("\\b<state_form>\\b"),
    OTHER("^\\W*<other>\\b"),
    UNSPECIFIED("\\b<unspecified>\\b"),
    EXCLUSION("\\b<exclusion>\\b"),
    /** A share, rather than an amount. */
    PERCENTAGE("%|\\b<percent|percentage>\\b"),
    RATIO("%|\\b<rate|growth>\\b"),
    EUROPEAN_GROUP("\\b<european_group>\\b|^(?-i:E[UA])[-_ ]?\\d"),
    COMPANY("\\b<legal_form>\\.?$"),
    AVERAGE("\\b<average>\\b"),
    STATISTIC("^\\W*(<percent|percentage|average|median>|%)(?!\\p{L})"),
    /** A statistic of the lines beside it, rather than of something else. */
    DERIVED("^\\W*(<percent>(?!\\p{L})|%|<average|median>\\W*$)"),
    DIFFERENCE("\\b<difference>(?!\\p{L})|\\+/-"),
    /** Labels the difference or the ratio of two lines. */
    CHANGE("\\b<difference|growth|deviation>(?!\\p{L})|\\+/-"),
    BARE_STATISTIC("^\\W*<statistic|average|median|count>\\W*$"),
    OF_WHICH("^\\W*<of_which>\\b"),
    UNIT("[%\\p{Sc}]|\\b(<percent|percentage|scale|unit_heading>|1,?000|000s)\\b"),
    BARE_UNIT("^(\\W|\\d|\\b<percent|percentage|scale|unit_line>\\b)++$"),
    AGE("\\b<year|years|age>\\b"),
    MEASURE("\\b<measure_heading>\\b"),
    /** What is printed in brackets beside an estimate. */
    UNCERTAINTY("\\b<uncertainty>|(^|[( ])(r?s\\.? ?[ed]\\.?|moe)\\W*$"),
    IDENTIFIER("(\\b|_)<key|standard_code|postcode>\\b|\\b<year|time|age|position|line_item>\\b|^(no\\.?|#)$"),
    KEY_NAME("(\\b|_)<key|standard_code|postcode>$|^<year|time|age|position>$"),
    CODE_NAME("(\\b|_)<leading_key|standard_code>$"),
    SEX("\\b<sex>\\b"),
    RANGE("\\d\\s*(-|–|<range_to>)\\s*\\$?\\d|\\b<range_before>\\s+\\$?\\d|\\d.{0,8}\\b<range_after>|\\d\\+"),
    CATEGORY("\\b<common_category>\\b"),
    LIST_ITEM("^[-–•] \\p{L}"),
    TITLE("^\\W*<title>\\b"),
    NOTE("^\\W*<note_label|note>\\b|https?:|www\\."),
    NOTE_LEAD("^<note_label>\\b.{0,3}:"),
    FOOTNOTE("^([*†‡#\\\\]|\\(\\w{1,2}\\)|\\[\\w{1,2}]|\\d\\d?[./)]? ?\\p{L}.{25}|\\S{1,4} ?[:=] |[-–—.…]+ \\p{L})"),
    /** What stands in for a number that is missing, withheld or too small. */
    PLACEHOLDER(
            "^([-–—.…*†‡#:/?_ ]+|[(\\[]\\p{L}{1,2}[)\\]]|\\p{Sc} *[-–]|[-–] *\\p{Sc}|\\(\\d\\d?\\) *-|\\.\\.[a-z]|: ?[a-z]{1,3}|[xfsdz]|n\\.?/?[ad]\\.?|n\\.?[sp]\\.?|nil|#\\w+[/\\w]*[!?]?)$");

    /** Longer texts are prose, of which the start says enough. */
    private static final int MAX_LENGTH = 200;

    private static final int RECENT_TEXTS = 256;

    private record Answer(String text, boolean isIn) {}

    @SuppressWarnings("ImmutableEnumChecker") // the memoised value is immutable
    private final Supplier<Pattern> pattern;

    /** A long sheet's labels repeat, or differ only in a number. Threads may overwrite each other's answers freely. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final @Nullable Answer[] recent = new Answer[RECENT_TEXTS];

    Wording(String pattern) {
        this.pattern = Suppliers.memoize(() -> WordPatterns.compile(pattern));
    }

    boolean isAt(Matcher label) {
        return label.find();
    }

    /** Whether a label names one country, and no group of them. */
    public static boolean isCountry(String label) {
        return Concept.COUNTRY.isSpelledBy(label) && !Concept.COUNTRY_GROUP.isSpelledBy(label);
    }

    public boolean isIn(String text) {
        int hash = 0;
        for (int i = 0; i < Math.min(MAX_LENGTH, text.length()); i++) {
            hash = 31 * hash + shape(text.charAt(i));
        }
        int slot = hash & (RECENT_TEXTS - 1);
        Answer answer = recent[slot];
        if (answer == null || !haveOneShape(answer.text(), text)) {
            String start = text.substring(0, Math.min(MAX_LENGTH, text.length()));
            answer = new Answer(start, isAt(pattern.get().matcher(start)));
            recent[slot] = answer;
        }
        return answer.isIn();
    }

    private static boolean haveOneShape(String start, String text) {
        boolean same = start.length() == Math.min(MAX_LENGTH, text.length());
        for (int i = 0; same && i < start.length(); i++) {
            same = shape(start.charAt(i)) == shape(text.charAt(i));
        }
        return same;
    }

    /** No pattern tells the digits from 2 to 9 apart. */
    private static char shape(char c) {
        return c > '2' && c <= '9' ? '2' : c;
    }
}
