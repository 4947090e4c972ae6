package calcitesuggest.udfs.groupby;

import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.Measure;
import calcitesuggest.table.Column;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;

/** Builds a SELECT that is grouped and ordered by some dimensions, with a unique name for each of its columns. */
public final class GroupedQuery {
    private static final String LIST_SEPARATOR = "; ";

    private final SqlTable table;
    private final UniqueNames names = new UniqueNames();
    private final List<SqlNode> keys = new ArrayList<>();
    private final List<SqlNode> items = new ArrayList<>();

    public GroupedQuery(SqlTable table, List<Dimension> dimensions) {
        this.table = table;
        for (Dimension dimension : dimensions) {
            for (GroupKey key : GroupKey.of(table, dimension)) {
                keys.add(key.expression());
                String name = names.claim(key.name());
                boolean asItIs =
                        name.equals(table.columns().get(dimension.column()).name());
                items.add(asItIs ? key.expression() : Sql.as(key.expression(), name));
            }
        }
    }

    public void add(String name, SqlNode aggregate) {
        items.add(Sql.as(aggregate, names.claim(name)));
    }

    /**
     * The aggregate of a measure.
     *
     * @param filter turns the value of each row that is to be left out into NULL
     */
    public SqlNode aggregate(Measure measure, UnaryOperator<SqlNode> filter) {
        return measure.column()
                .map(column -> aggregate(measure, table.columns().get(column), filter.apply(table.column(column))))
                .orElseGet(() -> Sql.call(SqlStdOperatorTable.COUNT, filter.apply(Sql.literal(1))));
    }

    public SqlNode build() {
        return Select.of(items, table.from()).groupBy(keys).orderBy(keys).build();
    }

    private SqlNode aggregate(Measure measure, Column column, SqlNode values) {
        return switch (measure.aggregate()) {
            case SUM -> Sql.sum(values, column, table.session().types());
            case AVG -> Sql.average(values);
            case MAX -> Sql.call(SqlStdOperatorTable.MAX, values);
            case COUNT -> Sql.call(SqlStdOperatorTable.COUNT, values);
            case LISTAGG -> list(Sql.cast(values, SqlTypeName.VARCHAR));
        };
    }

    /** In order, so that every run and every source gives the same text. */
    private static SqlNode list(SqlNode texts) {
        return Sql.call(
                SqlStdOperatorTable.WITHIN_GROUP,
                Sql.call(SqlStdOperatorTable.LISTAGG, texts, Sql.literal(LIST_SEPARATOR)),
                SqlNodeList.of(texts));
    }
}
