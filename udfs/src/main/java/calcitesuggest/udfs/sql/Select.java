package calcitesuggest.udfs.sql;

import java.util.List;
import java.util.Optional;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;

/** Builds a SELECT, clause by clause. */
public final class Select {
    private final SqlSelect select;

    private Select(List<? extends SqlNode> items, SqlNode from) {
        select = new SqlSelect(
                Sql.NOWHERE, null, list(items), from, null, null, null, null, null, null, null, null, null);
    }

    public static Select of(List<? extends SqlNode> items, SqlNode from) {
        return new Select(items, from);
    }

    public static Select all(SqlNode from) {
        return of(List.of(Sql.star()), from);
    }

    /** The table, if the node is its name or gives all of it. */
    public static Optional<SqlIdentifier> wholeTable(SqlNode node) {
        if (node instanceof SqlIdentifier name) {
            return Optional.of(name);
        }
        return node instanceof SqlSelect select
                        && select.getFrom() instanceof SqlIdentifier name
                        && select.toString().equals(all(name).build().toString())
                ? Optional.of(name)
                : Optional.empty();
    }

    public Select where(SqlNode condition) {
        select.setWhere(condition);
        return this;
    }

    public Select groupBy(List<? extends SqlNode> keys) {
        select.setGroupBy(keys.isEmpty() ? null : list(keys));
        return this;
    }

    public Select orderBy(List<? extends SqlNode> keys) {
        select.setOrderBy(keys.isEmpty() ? null : list(keys));
        return this;
    }

    public Select limit(int rows) {
        select.setFetch(Sql.literal(rows));
        return this;
    }

    public SqlSelect build() {
        return select;
    }

    private static SqlNodeList list(List<? extends SqlNode> nodes) {
        return new SqlNodeList(nodes, Sql.NOWHERE);
    }
}
