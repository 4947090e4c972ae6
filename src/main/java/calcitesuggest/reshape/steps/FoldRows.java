package calcitesuggest.reshape.steps;

import calcitesuggest.text.Phrases;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes one row of each group of rows that describe one record. A record ends where the first name comes again, or any
 * name that it already has.
 *
 * @param separator what parts name and value in a single column; empty if the names have the first column to themselves
 * @param every where a single column has no names, the rows of a record; else 0
 * @param headerless whether the header is the first record's first row
 */
public record FoldRows(String separator, int every, boolean headerless) implements Step {
    static final String VERB = "fold_rows";

    /** A row of the table as one field of a record. */
    public record Field(String name, @Nullable Object value) {}

    static FoldRows parse(Clause clause) {
        clause.refuseList();
        clause.allow("at", "every", "headerless");
        int every = clause.has("every") ? Clause.count(clause.item("every")) : 0;
        return new FoldRows(clause.item("at", ""), every, clause.has("headerless"));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of())
                .with("at", separator)
                .with("every", every == 0 ? "" : String.valueOf(every))
                .withFlag("headerless", headerless);
    }

    @Override
    public Frame apply(Frame frame) {
        int width = separator.isEmpty() && every == 0 ? 2 : 1;
        if (frame.width() != width) {
            throw Clause.misuse("The step " + clause() + " needs " + Phrases.count(width, "column")
                    + ", but the table has " + Phrases.list(frame.names(), 5) + ".");
        }
        List<Field> fields = fields(frame);
        if (every > 0 && fields.size() % every != 0) {
            throw Clause.misuse(Phrases.count(fields.size(), "row") + " do not make groups of " + every + ".");
        }
        List<String> names = fields.stream().map(Field::name).distinct().toList();
        Frame.checkWidth(names.size());
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Map<String, Field> record : records(fields)) {
            rows.add(names.stream()
                    .map(name -> record.containsKey(name) ? record.get(name).value() : null)
                    .toArray());
        }
        return frame.rearranged(names.isEmpty() ? frame.names() : names, rows);
    }

    public List<Field> fields(Frame frame) {
        List<Field> fields = new ArrayList<>();
        if (headerless) {
            fields.add(field(frame.headerRow(), 0));
        }
        frame.rows().forEach(row -> fields.add(field(row, fields.size())));
        return fields;
    }

    private Field field(@Nullable Object[] row, int position) {
        if (every > 0) {
            return new Field("column" + (position % every + 1), row[0]);
        }
        String text = Frame.text(row[0]);
        if (separator.isEmpty()) {
            return new Field(CharMatcher.anyOf(": ").trimTrailingFrom(text), row[1]);
        }
        int cut = text.indexOf(separator);
        if (cut < 0) {
            throw Clause.misuse("The row '" + text + "' has no '" + separator + "' after its name.");
        }
        return new Field(
                text.substring(0, cut).strip(),
                Strings.emptyToNull(text.substring(cut + separator.length()).strip()));
    }

    public static List<Map<String, Field>> records(List<Field> fields) {
        List<Map<String, Field>> records = new ArrayList<>();
        Map<String, Field> record = new HashMap<>();
        for (Field field : fields) {
            if (field.name().equals(fields.get(0).name()) || record.containsKey(field.name())) {
                record = new HashMap<>();
                records.add(record);
            }
            record.put(field.name(), field);
        }
        return records;
    }
}
