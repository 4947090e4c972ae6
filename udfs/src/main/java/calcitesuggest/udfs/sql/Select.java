package calcitesuggest.udfs.sql;

import static java.util.Objects.requireNonNull;

import calcitesuggest.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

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

    public Select distinct() {
        select.setOperand(0, SqlNodeList.of(SqlSelectKeyword.DISTINCT.symbol(Sql.NOWHERE)));
        return this;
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

    /** For a query of one table: its columns lose their prefix, except where an alias would then take their place. */
    public SqlSelect buildWithoutPrefixes() {
        Set<String> aliases = select.getSelectList().stream()
                .filter(item -> item.getKind() == SqlKind.AS)
                .map(item ->
                        Names.fold(((SqlCall) item).<SqlIdentifier>operand(1).getSimple()))
                .collect(Collectors.toSet());
        select.setSelectList((SqlNodeList) requireNonNull(withoutPrefixes(select.getSelectList(), Set.of())));
        select.setWhere(withoutPrefixes(select.getWhere(), Set.of()));
        select.setGroupBy((SqlNodeList) withoutPrefixes(select.getGroup(), aliases));
        select.setOrderBy((SqlNodeList) withoutPrefixes(select.getOrderList(), aliases));
        return select;
    }

    private static @Nullable SqlNode withoutPrefixes(@Nullable SqlNode clause, Set<String> hidden) {
        return clause == null
                ? null
                : clause.accept(new SqlShuttle() {
                    @Override
                    public SqlNode visit(SqlIdentifier name) {
                        String column = Util.last(name.names);
                        return name.isSimple() || name.isStar() || hidden.contains(Names.fold(column))
                                ? name
                                : Sql.name(column);
                    }
                });
    }

    public SqlSelect build() {
        return select;
    }

    private static SqlNodeList list(List<? extends SqlNode> nodes) {
        return new SqlNodeList(nodes, Sql.NOWHERE);
    }
}
