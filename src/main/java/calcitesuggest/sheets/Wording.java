package calcitesuggest.sheets;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The phrases by which reports announce their parts. They are mostly English; arithmetic and styles need none. */
public enum Wording {
    /** The keywords of Chen et al., section 3.2.1. */
    KEYWORD("\\b(totals?|sum|avg|average|median|mean|summary|subtotal)\\b"),
    TOTAL(
            "\\b((sub-? ?)?total(s|e|es|en)?|sum|summe|gesamt\\w*|insgesamt|totaal|totalt|razem|итого|всего)\\b|合計|合计|总计"),
    /** Nothing but a word for a total. */
    BARE_TOTAL("^\\W*((grand|sub|overall)[- ]?)?(totals?|totale|summe|gesamt(summe)?|insgesamt|totaal|totalt|razem"
            + "|итого|всего|合計|合计|总计|both sexes|all ages)\\W*\\d?\\W*$"),
    /** A whole, though not called a total. */
    WHOLE("^\\W*(all(?! other)|both|overall|whole|entire|combined)\\b|\\b(all|aggregate)\\W*$"),
    /** A whole that is made of places. */
    NATION("^\\W*(world|united states|u\\.s\\.|canada|australia|united kingdom|uk|england|new zealand|eu|oecd"
            + "|national|statewide|nationwide)\\W*\\d?$"),
    BOTTOM_LINE("^\\W*(net|gross|balance|profit|surplus|equals)\\b"),
    COMPANY("\\b(ltd|limited|inc|llc|plc|gmbh|corp|co|s\\.?a|ag)\\.?$"),
    AVERAGE("\\b(avg|average|mean)\\b"),
    STATISTIC("^\\W*(per ?cent(age)?|%|avg|average|mean|median)(?!\\p{L})"),
    /** A statistic of the lines beside it, rather than of something else. */
    DERIVED("^\\W*(per ?cent(?!\\p{L})|%|(avg|average|mean|median)\\W*$)"),
    DIFFERENCE(
            "\\b(change|diff(erence)?|variance|var\\.|revision|gain|loss|increase|decrease|net|gap)(?!\\p{L})|\\+/-"),
    OF_WHICH("^\\W*(of which|of whom|thereof|darunter|dont)\\b"),
    UNIT("[%$€£]|\\b(per ?cent(age)?s?|numbers?|no\\.|count|thousands?|millions?|billions?|dollars?|euros?|tons?"
            + "|tonnes?|rates?|ratio|index|1,?000|000s|units?|hectares|acres|pounds|hours)\\b"),
    BARE_UNIT(
            "^([\\W\\d]|\\b(in|of|current|constant|per ?cent(age)?|number|thousands?|millions?|billions?|dollars|euros)\\b)++$"),
    AGE("\\b(years?|aged?)\\b"),
    MEASURE("\\b(mean|median|average|avg|std|sd|se|error|moe|interval|ci|coefficient|estimate|p-value|change|share"
            + "|price|cost|amount|value|score|weight|size|length|min|max|margin|difference|growth|balance|qty"
            + "|quantity|per)\\b"),
    /** What is printed in brackets beside an estimate. */
    UNCERTAINTY(
            "\\b((standard|std\\.?|sampling) ?(err|dev)|margins? of error|[tz][- ]?(stat|values?|ratio)|p[- ]values?)"
                    + "|(^|[( ])(r?s\\.? ?[ed]\\.?|moe)\\W*$|standardfehler|erreur[- ]type|error estándar"),
    IDENTIFIER(
            "\\b(id|code|rank|year|yr|date|month|week|day|period|quarter|fips|zip|line|item|age|ref)\\b|_id\\b|^(no\\.?|#)$"),
    KEY_NAME("(\\b|_)(id|code|fips|zip)$|^(rank|year|month|week|day|period|quarter|age)$"),
    SEX("\\b((fe)?males?|(wo)?men|boys|girls|both sexes)\\b"),
    RANGE(
            "\\d\\s*(-|–|to)\\s*\\$?\\d|\\b(under|less than|more than|over)\\s+\\$?\\d|\\d.{0,8}\\b(and|or) (over|more|older|less)"
                    + "|\\d\\+"),
    CATEGORY("\\b(other|white|black|hispanic|asian|public|private|urban|rural|north|south|east|west|yes|unknown"
            + "|domestic|foreign|federal|local|small|large|full-time|part-time)\\b"),
    LIST_ITEM("^[-–•] \\p{L}"),
    TITLE("^\\W*(table|tab\\.|figure|fig\\.|chart|exhibit|appendix|schedule|tabelle|tableau)\\b"),
    NOTE("^\\W*((data )?sources?|(foot)?notes?|symbols?|see|last (modified|updated?)|quelle|n\\.?b|contact|copyright"
            + "|prepared|for more)\\b|https?:|www\\."),
    NOTE_LEAD("^((data )?sources?|(foot)?notes?|last (modified|updated?))\\b.{0,3}:"),
    FOOTNOTE("^([*†‡#\\\\]|\\(\\w{1,2}\\)|\\[\\w{1,2}]|\\d\\d?[./)]? ?\\p{L}.{25}|\\S{1,4} ?[:=] |[-–—.…]+ \\p{L})"),
    /** What stands in for a number that is missing, withheld or too small. */
    PLACEHOLDER(
            "^([-–—.…*†‡#:/?_ ]+|[(\\[]\\p{L}{1,2}[)\\]]|[xfsdz]|n\\.?/?[ad]\\.?|n\\.?[sp]\\.?|nil|#\\w+[/\\w]*[!?]?)$");

    /** Longer texts are prose, of which the start says enough. */
    private static final int MAX_LENGTH = 200;

    private static final int RECENT_TEXTS = 256;

    private record Answer(String text, boolean isIn) {}

    private final Pattern pattern;

    /** A long sheet's labels repeat, or differ only in a number. Threads may overwrite each other's answers freely. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final @Nullable Answer[] recent = new Answer[RECENT_TEXTS];

    Wording(String pattern) {
        this.pattern = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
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
            answer = new Answer(start, pattern.matcher(start).find());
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
