package calcitesuggest.driver.files.json;

import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.scan.NotationSql;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.flatten.Json;
import calcitesuggest.table.DataType;
import calcitesuggest.text.Names;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.Notation;
import calcitesuggest.udfs.sql.Sql;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** Watches the records of a JSON file, as they are scanned, for the columns that DuckDB would read as we do. */
final class JsonSurvey implements Serializable {
    private static final long serialVersionUID = 1;

    /** DuckDB passes a fraction through a double, which keeps so many digits. */
    private static final int EXACT_DIGITS = 15;

    private final BitSet nested = new BitSet();
    private final BitSet notStrings = new BitSet();
    private final BitSet longFractions = new BitSet();

    /** Whether all records are objects, and no number is infinite or NaN. */
    boolean isPlain = true;

    boolean isArray;

    JsonParser watch(JsonParser parser) {
        return new JsonParserDelegate(parser) {
            @Override
            public boolean isNaN() throws IOException {
                isPlain &= !super.isNaN();
                return super.isNaN();
            }

            @Override
            public boolean nextFieldName(SerializableString expected) throws IOException {
                return delegate.nextFieldName(expected);
            }
        };
    }

    /** Takes in what the parser of a part of the file has seen. */
    void add(JsonSurvey part) {
        isPlain &= part.isPlain;
        isArray |= part.isArray;
    }

    /** Turns a row's values into cells, where they stand. */
    @Nullable
    Object[] toCells(@Nullable Object[] values) {
        for (int column = 0; column < values.length; column++) {
            Object value = values[column];
            if (value instanceof Json.Nested) {
                nested.set(column);
                values[column] = Json.toCell(value);
            } else if (value != null && !(value instanceof String)) {
                notStrings.set(column);
                if (value instanceof BigDecimal number
                        && number.precision() - Math.min(0, number.scale()) > EXACT_DIGITS) {
                    longFractions.set(column);
                }
            }
        }
        return values;
    }

    InPlace inPlace(Path file, List<String> keys, List<ColumnFormat> formats) {
        // A key that stood twice in a record has got a number.
        Multiset<String> alike = HashMultiset.create(Lists.transform(keys, Names::fold));
        boolean mayRepeatKeys = keys.stream().anyMatch(key -> alike.contains(Names.fold(key + "_2")));
        return wanted -> isPlain
                        && !mayRepeatKeys
                        && !wanted.isEmpty()
                        && wanted.stream()
                                .allMatch(column -> !keys.get(column).isEmpty()
                                        && alike.count(Names.fold(keys.get(column))) == 1
                                        && readsAlike(column, formats.get(column)))
                ? Optional.of(List.of(query(file, keys, formats, wanted)))
                : Optional.empty();
    }

    /** DuckDB spells nested values and numbers anew. */
    private boolean readsAlike(int column, ColumnFormat format) {
        Notation notation = format.notation();
        DataType type = format.column().type();
        if (notation == null || nested.get(column) || (longFractions.get(column) && type != DataType.DOUBLE)) {
            return false;
        }
        return !notStrings.get(column)
                || (type != DataType.TEXT
                        && format.nulls().isEmpty()
                        && notation.dropped().isEmpty()
                        && !notation.hasDecimalComma());
    }

    private FileQuery query(Path file, List<String> keys, List<ColumnFormat> formats, List<Integer> wanted) {
        SqlNode[] columns = wanted.stream()
                .map(column -> NativeSql.bare("$0 := 'VARCHAR'", Sql.name(keys.get(column))))
                .toArray(SqlNode[]::new);
        List<SqlNode> options = List.of(
                Sql.namedArgument("columns", Sql.function("struct_pack", columns)),
                Sql.namedArgument("format", Sql.literal(isArray ? "array" : "newline_delimited")),
                Sql.namedArgument("records", Sql.literal("true")));
        List<SqlNode> values = wanted.stream()
                .map(column -> NotationSql.value(
                        formats.get(column), NativeSql.bare("NULLIF($0, '')", Sql.name(keys.get(column)))))
                .toList();
        // Our parser takes comments and the like, and DuckDB's does not.
        return new FileQuery("read_json", file, options, values, "", false);
    }
}
