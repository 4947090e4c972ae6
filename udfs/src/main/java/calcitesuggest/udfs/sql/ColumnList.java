package calcitesuggest.udfs.sql;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.calcite.sql.dialect.CalciteSqlDialect;

/** A list of column names as text, written as in a SELECT list: {@code Sector, "Market Cap"}. */
public final class ColumnList {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Pattern ITEM = Pattern.compile("\\G\\s*+(?:\"((?:[^\"]|\"\")++)\"|([^,\"]++))\\s*(?:,|\\z)");

    private ColumnList() {}

    public static String format(List<String> names) {
        return names.stream().map(ColumnList::quote).collect(Collectors.joining(", "));
    }

    /** The names of some columns of a table. */
    public static String format(Table table, List<Integer> columns) {
        return format(columns.stream()
                .map(column -> table.columns().get(column).name())
                .toList());
    }

    /** The name, in quotes only where SQL needs them. */
    public static String quote(String name) {
        return PLAIN.matcher(name).matches() && !ReservedWords.contains(name)
                ? name
                : CalciteSqlDialect.DEFAULT.quoteIdentifier(name);
    }

    /** Reads a list. Only names with commas or quotes in them need quotes here. */
    public static List<String> parse(String text) {
        List<String> names = new ArrayList<>();
        Matcher item = ITEM.matcher(text);
        int end = 0;
        while (item.find()) {
            names.add(
                    item.group(1) == null
                            ? item.group(2).strip()
                            : item.group(1).replace("\"\"", "\""));
            end = item.end();
        }
        if (!text.substring(end).isBlank()) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "Cannot read the list " + text + ". Write it as: Sector, \"Market Cap\".");
        }
        return names;
    }
}
