package calcitesuggest.driver.files.text;

import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.scan.NotationSql;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.udfs.sql.Sql;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;

/** A file of one header line and rows of one length, as DuckDB is told of it. It is told everything, so that it guesses nothing. */
record CsvLayout(String delimiter, int fields, String encoding, boolean isGzipped) implements Serializable {
    InPlace inPlace(Path file, List<ColumnFormat> formats) {
        return wanted -> wanted.stream().allMatch(column -> formats.get(column).notation() != null)
                ? Optional.of(List.of(query(file, formats, wanted)))
                : Optional.empty();
    }

    private FileQuery query(Path file, List<ColumnFormat> formats, List<Integer> wanted) {
        String[] types = new String[fields];
        Arrays.fill(types, "VARCHAR");
        List<SqlNode> values = new ArrayList<>();
        for (int column : wanted) {
            ColumnFormat format = formats.get(column);
            if (NotationSql.isNeedless(format)) {
                types[column] = FileEngine.typeName(format.column());
                values.add(Sql.name("C" + column));
            } else {
                values.add(NotationSql.value(format, Sql.name("C" + column)));
            }
        }
        SqlNode[] columns = IntStream.range(0, fields)
                .mapToObj(field -> Sql.namedArgument("C" + field, Sql.literal(types[field])))
                .toArray(SqlNode[]::new);
        List<SqlNode> options = List.of(
                Sql.namedArgument("columns", Sql.function("struct_pack", columns)),
                Sql.namedArgument("auto_detect", Sql.literal(false)),
                Sql.namedArgument("header", Sql.literal(true)),
                Sql.namedArgument("delim", Sql.literal(delimiter)),
                Sql.namedArgument("quote", Sql.literal("\"")),
                Sql.namedArgument("escape", Sql.literal("\"")),
                Sql.namedArgument("encoding", Sql.literal(encoding)),
                Sql.namedArgument("compression", Sql.literal(isGzipped ? "gzip" : "none")),
                Sql.namedArgument("strict_mode", Sql.literal(true)));
        // DuckDB does not know every header of gzip.
        return new FileQuery("read_csv", file, options, values, "", !isGzipped);
    }
}
