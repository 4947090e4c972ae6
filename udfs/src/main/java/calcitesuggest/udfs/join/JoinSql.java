package calcitesuggest.udfs.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.text.Names;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;

/**
 * Writes the query for a join. A key that is equal on both sides comes once, under its left name; a converted key comes
 * twice, since 01 and 1 are not the same value. Names that still clash are prefixed with their tables.
 */
public final class JoinSql {
    private record Input(SqlTable table, String alias) {
        SqlNode column(int column) {
            return table.column(alias, column);
        }

        SqlNode key(int column, KeyForm form) {
            return Sql.key(column(column), table.columns().get(column), form);
        }

        Output output(int column, SqlNode value) {
            return new Output(value, alias, table.columns().get(column).name());
        }
    }

    private record Output(SqlNode value, String table, String name) {}

    private final Input left;
    private final Input right;
    private final List<KeyPair> keys;
    private final JoinType type;

    private JoinSql(Input left, Input right, List<KeyPair> keys, JoinType type) {
        this.left = left;
        this.right = right;
        this.keys = keys;
        this.type = type;
    }

    public static SqlNode of(SqlTable left, SqlTable right, List<KeyPair> keys, JoinType type) {
        List<String> aliases = UniqueNames.of(List.of(left.name(), right.name()));
        return new JoinSql(new Input(left, aliases.get(0)), new Input(right, aliases.get(1)), keys, type).query();
    }

    private SqlNode query() {
        SqlNode condition = Sql.and(keys.stream()
                .map(pair -> Sql.equal(left.key(pair.left(), pair.form()), right.key(pair.right(), pair.form())))
                .toList());
        SqlNode from = Sql.join(
                left.table().from(left.alias()),
                org.apache.calcite.sql.JoinType.valueOf(type.name()),
                right.table().from(right.alias()),
                condition);
        return Select.of(named(outputs()), from).build();
    }

    private List<Output> outputs() {
        List<KeyPair> equal =
                keys.stream().filter(pair -> pair.form() == KeyForm.EXACT).toList();
        List<Output> outputs = new ArrayList<>();
        for (int column = 0; column < left.table().columns().size(); column++) {
            outputs.add(left.output(column, left.column(column)));
        }
        equal.forEach(pair -> outputs.set(pair.left(), left.output(pair.left(), sharedKey(pair))));
        List<Integer> given = equal.stream().map(KeyPair::right).toList();
        for (int column = 0; column < right.table().columns().size(); column++) {
            if (!given.contains(column)) {
                outputs.add(right.output(column, right.column(column)));
            }
        }
        return outputs;
    }

    /** The key from whichever side has it in every row. */
    private SqlNode sharedKey(KeyPair pair) {
        return switch (type) {
            case INNER, LEFT -> left.column(pair.left());
            case RIGHT -> right.column(pair.right());
            case FULL -> Sql.call(SqlStdOperatorTable.COALESCE, left.column(pair.left()), right.column(pair.right()));
        };
    }

    private static List<SqlNode> named(List<Output> outputs) {
        Multiset<String> uses = HashMultiset.create();
        outputs.forEach(output -> uses.add(Names.fold(output.name())));
        // Names that do not clash are claimed first, so that no prefixed name can push one aside.
        UniqueNames names = new UniqueNames();
        outputs.stream()
                .map(Output::name)
                .filter(name -> uses.count(Names.fold(name)) == 1)
                .forEach(names::claim);
        List<SqlNode> items = new ArrayList<>();
        for (Output output : outputs) {
            boolean clashes = uses.count(Names.fold(output.name())) > 1;
            String name = clashes ? names.claim(output.table() + "_" + output.name()) : output.name();
            boolean hasName = output.value() instanceof SqlIdentifier column
                    && Util.last(column.names).equals(name);
            items.add(hasName ? output.value() : Sql.as(output.value(), name));
        }
        return items;
    }
}
