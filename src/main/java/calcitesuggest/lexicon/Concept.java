package calcitesuggest.lexicon;

import calcitesuggest.text.Words;
import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Something that a word can say, in any language of the lexicon. Each constant is a key of the language files, and
 * {@code en.properties} says what it means. A concept's words are loaded when it is first asked about.
 */
@SuppressWarnings("ImmutableEnumChecker") // the memoised values are immutable
public enum Concept {
    KEY,
    LEADING_KEY,
    STANDARD_CODE,
    NUMBERED_THING,
    NUMBER,
    POSTCODE,
    COUNTER,
    POSITION,
    LINE_ITEM,
    YEAR,
    YEARS,
    TIME,
    MONTH_COLUMN,
    PERIOD_END,
    IN_FORCE,
    SERIES_VALUE,
    AGE,
    MONTH,
    WEEKDAY,
    QUARTER,
    QUARTER_PREFIX,
    HALF_PREFIX,
    WEEK_PREFIX,
    AMOUNT,
    RATE,
    LEVEL,
    COUNT,
    FACTOR,
    STOCK,
    FLOW,
    HOLDER,
    DEBIT,
    CREDIT,
    PIECES,
    PRICE,
    CURRENCY_NAME,
    VAGUE_LABEL,
    VALUE,
    VAGUE_AMOUNT,
    NEVER_KEY,
    SMALL_NUMBER,
    QUANTITY_NAME,
    MEASURE_HEADING,
    TOTAL,
    TOTAL_PREFIX,
    TOTAL_PHRASE,
    TOTAL_COLUMN,
    WHOLE_START,
    WHOLE_END,
    REMAINDER,
    COUNTRY,
    BOTTOM_LINE,
    LEGAL_FORM,
    OF_WHICH,
    AVERAGE,
    ANNUAL,
    MEDIAN,
    PERCENT,
    PERCENTAGE,
    DIFFERENCE,
    COMPARISON,
    UNCERTAINTY,

    RESULT,
    DEDUCTION,
    BALANCE,
    CARRIED_BALANCE,
    WHOLE_YEAR,
    COUNTRY_GROUP,
    STATE_FORM,
    EUROPEAN_GROUP,
    EURO_COUNTRY,
    GROWTH,
    DEVIATION,
    OTHER,
    UNSPECIFIED,
    EXCLUSION,
    UNIT,
    CURRENCY,
    UNIT_SYMBOL,
    SCALE,
    UNIT_HEADING,
    UNIT_LINE,
    INDICATOR,
    UNIT_FILLER,
    CATEGORY,
    PLACE,
    ENTITY,
    VARIABLE,
    REMARK,
    DESCRIPTOR,
    FIELD,
    SEX,
    COMMON_CATEGORY,
    RANGE_TO,
    RANGE_BEFORE,
    RANGE_AFTER,
    TITLE,
    NOTE_LABEL,
    NOTE,
    GENERIC_NAME,
    DEFAULT_NAME,
    STOP_WORD,
    TABLE_PREFIX,
    HIERARCHY,
    ROLE,
    PEOPLE,
    JSON_RECORDS,
    JSON_METADATA,
    STATISTIC,
    MISSING_MARK,
    NAME_PART,
    FALSE_ENDING,
    FALSE_FRIEND;

    private final Supplier<Set<String>> entries = Suppliers.memoize(() -> Lexicon.entries(this));
    private final Supplier<Set<String>> words = Suppliers.memoize(() -> entries.get().stream()
            .map(entry -> String.join("", Words.of(entry)))
            .collect(Collectors.toUnmodifiableSet()));

    /** Its entries in the form that {@link Words#of} gives to the words of a name: in lower case, without accents. */
    public Set<String> words() {
        return words.get();
    }

    /** Whether a word of a name, as {@link Words#of} gives it, is one of its own. */
    public boolean has(String word) {
        return words().contains(word);
    }

    /** The same, but a regular English plural counts too. */
    public boolean hasStemOf(String word) {
        return has(word) || has(Words.singular(word));
    }

    public boolean isAmong(List<String> name) {
        return name.stream().anyMatch(this::has);
    }

    /** Whether a whole text is one of its entries, in any letter case. */
    public boolean isSpelledBy(String text) {
        return entries().contains(text.toLowerCase(Locale.ROOT));
    }

    public Set<String> entries() {
        return entries.get();
    }

    /** Whether a word marks a name as an identifier without saying of what, as id and number do. */
    public static boolean marksKey(String word) {
        return KEY.has(word) || NUMBER.has(word);
    }

    /** Whether a word names a column that identifies or numbers its rows, so that its numbers are no quantities. */
    public static boolean identifies(String word) {
        return marksKey(word)
                || STANDARD_CODE.has(word)
                || POSTCODE.has(word)
                || COUNTER.has(word)
                || POSITION.has(word);
    }
}
