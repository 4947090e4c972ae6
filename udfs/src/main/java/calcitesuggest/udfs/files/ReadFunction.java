package calcitesuggest.udfs.files;

import calcitesuggest.table.Column;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TypeRequest;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.FunctionDefinition;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Parameter.Kind;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.sql.ColumnList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code READ(t, ...)}: a file's table, read as the user says. What is left unsaid is found as usual. */
public final class ReadFunction implements FunctionDefinition {
    private static final Parameter TYPES =
            Parameter.optional("types", Kind.TEXT, "types for some columns, as in 'zip TEXT, day DATE DMY'");
    private static final Parameter HEADER_ROW =
            Parameter.optional("header_row", Kind.COUNT, "the line or row that has the names; 0 if none has");
    private static final Parameter DELIMITER = Parameter.optional("delimiter", Kind.TEXT, "what parts the fields");
    private static final Parameter NULLS =
            Parameter.optional("nulls", Kind.TEXT, "a list of further marks for a missing value");
    private static final Parameter QUOTE = Parameter.optional("quote", Kind.TEXT, "the quote character; '' for none");
    private static final Parameter ENCODING = Parameter.optional("encoding", Kind.TEXT, "such as 'windows-1250'");
    private static final Signature SIGNATURE = new Signature(
            "READ", "a file, read as you say", Parameter.TABLE, TYPES, HEADER_ROW, DELIMITER, NULLS, QUOTE, ENCODING);

    private static final Pattern TYPED_COLUMN = Pattern.compile(
            "\\G\\s*(\"(?:[^\"]|\"\")++\"|[^,\"]+?)[\\s:=]+(\\w+(?:\\s+(?i:POINT|COMMA|DMY|MDY|YMD))?)\\s*(?:,|\\z)");

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public List<Column> columns(Call call) {
        return table(call).columns();
    }

    @Override
    public Stream<@Nullable Object[]> rows(Call call) {
        return table(call).rows();
    }

    /** The table that a call stands for. */
    public static Rereadable table(Call call) {
        return call.table(Parameter.TABLE)
                .unwrap(Rereadable.class)
                .orElseThrow(() -> SIGNATURE.misuse("READ takes the name of a file's table. For others, use CAST."))
                .with(options(call));
    }

    private static ReadOptions options(Call call) {
        String delimiter = call.text(DELIMITER)
                .map(text -> text.equals("\\t") || text.equalsIgnoreCase("tab") ? "\t" : text)
                .orElse(null);
        String quote = call.text(QUOTE).orElse(null);
        Integer headerRow = call.number(HEADER_ROW).orElse(null);
        if (quote != null && (quote.length() > 1 || quote.matches("[\r\n]"))) {
            throw SIGNATURE.misuse("The quote must be one character, or empty.");
        }
        String usedQuote = quote == null ? "\"" : quote;
        if (delimiter != null
                && (!delimiter.matches("[^\r\n]+") || (!usedQuote.isEmpty() && delimiter.contains(usedQuote)))) {
            throw SIGNATURE.misuse("The delimiter must not be empty, or hold a line break or the quote.");
        }
        if (headerRow != null && headerRow < 0) {
            throw SIGNATURE.misuse("The argument header_row must be 0 or more.");
        }
        return new ReadOptions(
                delimiter,
                quote,
                call.text(ENCODING).orElse(null),
                headerRow,
                Set.copyOf(ColumnList.parse(call.text(NULLS).orElse(""))),
                types(call.text(TYPES).orElse("")));
    }

    private static Map<String, TypeRequest> types(String list) {
        Map<String, TypeRequest> types = new LinkedHashMap<>();
        Matcher item = TYPED_COLUMN.matcher(list);
        int end = 0;
        while (item.find()) {
            types.put(String.join("", ColumnList.parse(item.group(1))), TypeRequest.parse(item.group(2)));
            end = item.end();
        }
        if (!list.substring(end).isBlank()) {
            throw SIGNATURE.misuse(
                    "Cannot read the types " + list + ". Write them as: zip TEXT, \"Paid on\" DATE DMY.");
        }
        return types;
    }
}
