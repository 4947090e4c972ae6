package calcitesuggest.driver.files.base;

import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlNode;

/**
 * Some values of each row of a file, as DuckDB reads them.
 *
 * @param function DuckDB's function for the format
 * @param label what {@link #LABEL} stands for among the values
 * @param isSure whether DuckDB is known to read the file as we do. If not, it may fail, or find other rows
 */
public record FileQuery(
        String function, Path file, List<SqlNode> options, List<SqlNode> values, String label, boolean isSure) {
    public static final SqlNode LABEL = Sql.name("label of the file");

    /** DuckDB's number for each file of a list. A column of this name would hide it. */
    public static final String FILE_INDEX = "file_index";

    public FileQuery with(List<SqlNode> newValues, String newLabel) {
        return new FileQuery(function, file, options, newValues, newLabel, isSure);
    }

    /** One query for the rows of all. Neighbours that are read alike share a call, which is twice as fast. */
    public static SqlNode stack(List<FileQuery> queries, List<String> names) {
        List<List<FileQuery>> runs = new ArrayList<>();
        String last = "";
        for (FileQuery query : queries) {
            String way = queries.size() == 1 ? query.function : query.way();
            if (!way.equals(last)) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(query);
            last = way;
        }
        return NativeSql.bare("($0)", NativeSql.joined("UNION ALL", Lists.transform(runs, run -> select(run, names))));
    }

    private String way() {
        return FileEngine.DIALECT.text(
                NativeSql.bare(function + "($0) $1", NativeSql.list(options), NativeSql.list(values)));
    }

    @SuppressWarnings("ReferenceEquality") // LABEL is one node
    private static SqlNode select(List<FileQuery> run, List<String> names) {
        FileQuery first = run.get(0);
        SqlNode label = NativeSql.bare(
                "([$0])[CAST(" + FILE_INDEX + " AS BIGINT) + 1]",
                NativeSql.list(Lists.transform(run, query -> Sql.literal(query.label))));
        List<SqlNode> items = Streams.zip(
                        first.values.stream(),
                        names.stream(),
                        (value, name) -> Sql.as(value == LABEL ? label : value, name))
                .toList();
        return Select.of(items, FileEngine.reader(first.function, Lists.transform(run, FileQuery::file), first.options))
                .build();
    }
}
