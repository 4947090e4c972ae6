package calcitesuggest.typing;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.DataType;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The type that a user wants for a column, such as {@code TEXT}, {@code DATE DMY} or {@code DECIMAL COMMA}.
 *
 * @param spellings those that the request leaves open, as a mask
 */
public record TypeRequest(DataType type, int spellings) implements Serializable {
    private static final Map<String, DataType> TYPES = Map.ofEntries(
            Map.entry("TEXT", DataType.TEXT),
            Map.entry("VARCHAR", DataType.TEXT),
            Map.entry("BOOLEAN", DataType.BOOLEAN),
            Map.entry("INTEGER", DataType.INTEGER),
            Map.entry("INT", DataType.INTEGER),
            Map.entry("BIGINT", DataType.INTEGER),
            Map.entry("DECIMAL", DataType.DECIMAL),
            Map.entry("DOUBLE", DataType.DOUBLE),
            Map.entry("DATE", DataType.DATE),
            Map.entry("TIME", DataType.TIME),
            Map.entry("TIMESTAMP", DataType.TIMESTAMP));
    private static final Map<String, Spelling> SPELLINGS = Map.of(
            "POINT", Spelling.DECIMAL_POINT,
            "COMMA", Spelling.DECIMAL_COMMA,
            "DMY", Spelling.DAY_FIRST,
            "MDY", Spelling.MONTH_FIRST,
            "YMD", Spelling.YEAR_FIRST);

    public static TypeRequest parse(String text) {
        List<String> words = List.of(text.strip().toUpperCase(Locale.ROOT).split("\\s+", 2));
        DataType type = TYPES.get(words.get(0));
        if (type != null) {
            int open = spellingsOf(type);
            if (words.size() > 1) {
                open &= SPELLINGS.getOrDefault(words.get(1), Spelling.TEXT).bit();
            }
            if (open != 0 || (type == DataType.TEXT && words.size() == 1)) {
                return new TypeRequest(type, open);
            }
        }
        throw new SuggestException(
                Code.BAD_ARGUMENT,
                "'" + text.strip() + "' is no type. Use TEXT, BOOLEAN or TIME; INTEGER, DECIMAL or DOUBLE, perhaps"
                        + " followed by POINT or COMMA; or DATE or TIMESTAMP, perhaps followed by DMY, MDY or YMD.");
    }

    private static int spellingsOf(DataType type) {
        return switch (type) {
            case BOOLEAN -> Spelling.BOOLEAN.bit();
            case INTEGER, DECIMAL, DOUBLE -> Spelling.NUMBERS;
            case DATE, TIMESTAMP -> Spelling.DATES;
            case TIME -> Spelling.TIME.bit();
            case TEXT -> 0;
        };
    }
}
