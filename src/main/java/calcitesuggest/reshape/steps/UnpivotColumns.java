package calcitesuggest.reshape.steps;

import calcitesuggest.unpivot.KeySpelling;
import calcitesuggest.unpivot.KeyType;
import calcitesuggest.unpivot.NewNames;
import calcitesuggest.unpivot.Unpivot;
import com.google.common.base.Enums;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Collapses all but the kept columns into a key and a value. The key is the whole name, and the cells are typed
 * together afterwards, so numbers in different units stay apart.
 *
 * @param collapsed if not empty, the only columns that may be collapsed
 * @param spelling what the name of each collapsed column must look like
 */
public record UnpivotColumns(List<String> collapsed, List<String> kept, KeySpelling spelling, NewNames names)
        implements Step {
    static final String VERB = "unpivot";

    /** A step that takes in a new column of a series, and refuses any other. */
    public static UnpivotColumns of(Frame frame, List<Integer> columns) {
        return of(frame.names(columns), frame.names(Unpivot.others(columns, frame.width())));
    }

    public static UnpivotColumns of(List<String> collapsed, List<String> kept) {
        KeySpelling spelling = KeySpelling.of(collapsed);
        return new UnpivotColumns(
                spelling.isSelective() ? List.of() : collapsed, kept, spelling, NewNames.of(collapsed, spelling, kept));
    }

    static UnpivotColumns parse(Clause clause) {
        clause.allow("keep", "like", "prefix", "suffix", "key", "value");
        String like = clause.item("like", KeyType.TEXT.name());
        KeyType type = Enums.getIfPresent(KeyType.class, like.toUpperCase(Locale.ROOT))
                .toJavaUtil()
                .orElseThrow(() -> Clause.misuse("The step unpivot cannot be like(" + like + "): choose from "
                        + Joiner.on(", ").join(KeyType.values()) + "."));
        return new UnpivotColumns(
                clause.list(VERB),
                clause.list("keep"),
                new KeySpelling(type, clause.item("prefix", ""), clause.item("suffix", "")),
                new NewNames(clause.item("key", type.noun()), clause.item("value", NewNames.VALUE)));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, collapsed)
                .with("keep", kept)
                .with("like", spelling.isSelective() ? spelling.type().name() : "")
                .with("prefix", spelling.prefix())
                .with("suffix", spelling.suffix())
                .with("key", names.key())
                .with("value", names.value());
    }

    @Override
    public Frame apply(Frame frame) {
        List<Integer> ids = frame.columns(kept);
        List<Integer> columns = Unpivot.others(ids, frame.width());
        Set<Integer> listed = Set.copyOf(frame.columns(collapsed));
        if (columns.isEmpty() || !Collections.disjoint(listed, ids)) {
            throw Clause.misuse("The step unpivot needs columns to collapse that it does not also keep.");
        }
        for (int column : columns) {
            String name = frame.names().get(column);
            if (listed.isEmpty() ? !spelling.fits(List.of(name)) : !listed.contains(column)) {
                throw Clause.misuse(
                        "The column '" + name + "' is not one of those to unpivot. Add it to them, or to keep(...).");
            }
        }
        List<Object> written = columns.stream().map(frame.header()::get).toList();
        boolean areKeys = !written.contains("") && Set.copyOf(written).size() == written.size();
        return new ColumnGroups(
                        areKeys ? written : frame.names(columns),
                        List.of(names.value()),
                        Lists.transform(columns, column -> List.of(column)))
                .stack(frame, ids, names.key());
    }
}
