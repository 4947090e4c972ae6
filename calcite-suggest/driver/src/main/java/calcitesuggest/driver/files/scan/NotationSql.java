package calcitesuggest.driver.files.scan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.table.DataType;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.Notation;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;

/** Converts a column's cells in DuckDB, as its {@link Notation} says. The scan has seen that every cell fits. */
public final class NotationSql {
    /** What {@link String#strip} takes off. */
    private static final String WHITESPACE = IntStream.rangeClosed(0, '\u3000')
            .filter(Character::isWhitespace)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    private NotationSql() {}

    /** Whether a reader that is given the column's type needs no help. */
    public static boolean isNeedless(ColumnFormat format) {
        return Notation.SQL.equals(format.notation())
                && (format.column().type() != DataType.TEXT || format.nulls().isEmpty());
    }

    /** The value of a cell, for a format that has a notation. */
    public static SqlNode value(ColumnFormat format, SqlNode cell) {
        if (format.column().type() == DataType.TEXT) {
            return format.nulls().isEmpty() ? cell : textWithout(format.nulls(), cell);
        }
        Notation notation = requireNonNull(format.notation());
        SqlNode text = notation.marks().isEmpty()
                ? cell
                : NativeSql.of("CASE WHEN $0 IN ($1) THEN NULL ELSE $0 END", cell, literals(notation.marks()));
        for (char dropped : Lists.charactersOf(notation.dropped())) {
            text = Sql.function("replace", text, Sql.literal(String.valueOf(dropped)), Sql.literal(""));
        }
        text = notation.hasDecimalComma() ? Sql.function("replace", text, Sql.literal(","), Sql.literal(".")) : text;
        text = notation.datePattern().isEmpty()
                ? text
                : Sql.function("strptime", text, Sql.literal(notation.datePattern()));
        return NativeSql.bare("CAST($0 AS " + FileEngine.typeName(format.column()) + ")", text);
    }

    /** Trimming is slow, so only a cell that holds a mark is trimmed. */
    private static SqlNode textWithout(Set<String> marks, SqlNode cell) {
        return NativeSql.of(
                "CASE WHEN NOT ($1) THEN $0 WHEN trim($0, $2) NOT IN ($3) THEN $0 END",
                cell,
                NativeSql.joined(
                        "OR",
                        marks.stream()
                                .map(mark -> Sql.function("contains", cell, Sql.literal(mark)))
                                .toList()),
                Sql.literal(WHITESPACE),
                literals(marks));
    }

    private static SqlNode literals(Set<String> texts) {
        return NativeSql.list(texts.stream().map(Sql::literal).toList());
    }
}
