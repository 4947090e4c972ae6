package calcitesuggest.driver.plan;

import calcitesuggest.driver.source.ChangeWatch;
import calcitesuggest.driver.source.Operation;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.driver.source.Source;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Sample;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.PlannedCall;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import calcitesuggest.udfs.unpivot.UnpivotColumnsFunction;
import calcitesuggest.unpivot.Unpivot;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.ImmutableBitSet;

/** The result of UNPIVOT_COLUMNS as a table of the source that holds its input, so that no row leaves there unasked. */
final class UnpivotedTable extends PushdownTable {
    /** Each stacked column reads the kept ones again. */
    private static final int MAX_STACKED = 32;

    private static final Set<SqlKind> ANY_ORDER =
            Set.of(SqlKind.COUNT, SqlKind.SUM, SqlKind.AVG, SqlKind.MIN, SqlKind.MAX);

    private final PushdownTable wide;
    private final Unpivot unpivot;

    /** Whether it gives one column after another, rather than each row's cells together. */
    private final boolean isStacked;

    private UnpivotedTable(PushdownTable wide, Unpivot unpivot, boolean needsOrder) {
        this.wide = wide;
        this.unpivot = unpivot;
        this.isStacked = !needsOrder && wide.isColumnar() && unpivot.collapsed().size() <= MAX_STACKED;
    }

    /** The plan with such a table for each call on a long stored table whose values need no respelling. */
    static RelNode insertInto(RelNode plan) {
        return insertInto(plan, true);
    }

    private static RelNode insertInto(RelNode step, boolean needsOrder) {
        return PlannedCall.of(step)
                .filter(call -> call.function() instanceof UnpivotColumnsFunction && call.isLiteral())
                .flatMap(call -> of(call.in(Session.of(CalcitePrepare.Dummy.peek())), needsOrder))
                .map(table -> Plans.scanInPlaceOf(step, table, "UNPIVOT_COLUMNS"))
                .orElseGet(() ->
                        Plans.withChildren(step, input -> insertInto(input, needsOrderOfInput(step, needsOrder))));
    }

    private static boolean needsOrderOfInput(RelNode step, boolean needsOwnOrder) {
        if (step instanceof Aggregate aggregate) {
            return !aggregate.getAggCallList().stream()
                    .allMatch(call -> ANY_ORDER.contains(call.getAggregation().getKind()));
        }
        return needsOwnOrder
                || !(step instanceof Filter || (step instanceof Project project && !project.containsOver()));
    }

    private static Optional<UnpivotedTable> of(Call call, boolean needsOrder) {
        SqlTable table = call.table(Parameter.TABLE);
        // The rows of a short file are at hand, and would first have to be loaded.
        boolean isAtHand = table.unwrap(Sample.class).filter(Sample::isWhole).isPresent();
        return table.unwrap(PushdownTable.class)
                .filter(wide -> !isAtHand && wide.source().dialect().can(Operation.UNNEST))
                .map(wide -> new UnpivotedTable(wide, UnpivotColumnsFunction.unpivot(call), needsOrder))
                .filter(UnpivotedTable::widensExactly);
    }

    private Column valueColumn() {
        return columns().get(columns().size() - 1);
    }

    private boolean widensExactly() {
        DataType value = valueColumn().type();
        return unpivot.collapsed().stream()
                .map(column -> wide.columns().get(column).type())
                .allMatch(type -> type == value || (type == DataType.INTEGER && value == DataType.DECIMAL));
    }

    @Override
    public Source source() {
        return wide.source();
    }

    @Override
    public ChangeWatch watch() {
        return wide.watch();
    }

    @Override
    public String location() {
        return wide.location();
    }

    @Override
    public List<Column> columns() {
        return unpivot.columns();
    }

    @Override
    public SqlNode relation() {
        SqlNode relation = wide.relation();
        return isStacked
                ? Sql.as(
                        IntStream.range(0, unpivot.collapsed().size())
                                .mapToObj(i -> oneColumn(i, relation))
                                .reduce((upper, lower) -> Sql.call(SqlStdOperatorTable.UNION_ALL, upper, lower))
                                .orElseThrow(),
                        "stacked")
                : relation;
    }

    private SqlNode oneColumn(int index, SqlNode relation) {
        List<SqlNode> stored = wide.columnExpressions();
        int position = unpivot.collapsed().get(index);
        Column own = wide.columns().get(position);
        Column value = valueColumn();
        List<SqlNode> items = new ArrayList<>(Lists.transform(unpivot.kept(), stored::get));
        items.add(cast(Sql.literal(unpivot.keys().get(index)), columns().get(items.size())));
        items.add(
                own.type() == value.type() && own.scale() == value.scale()
                        ? stored.get(position)
                        : cast(stored.get(position), value));
        return Select.of(
                        Streams.zip(items.stream(), columns().stream(), (item, column) -> Sql.as(item, column.name()))
                                .toList(),
                        relation)
                .build();
    }

    @Override
    public List<SqlNode> columnExpressions() {
        if (isStacked) {
            return super.columnExpressions();
        }
        List<SqlNode> stored = wide.columnExpressions();
        List<SqlNode> items = new ArrayList<>(Lists.transform(unpivot.kept(), stored::get));
        items.add(aRowEach(
                Lists.transform(unpivot.keys(), Sql::literal), columns().get(items.size())));
        items.add(aRowEach(
                Lists.transform(unpivot.collapsed(), stored::get), columns().get(items.size())));
        return items;
    }

    /** The keys are needed even where rows are only counted, since they make the rows. */
    @Override
    public Map<Integer, SqlNode> columnExpressions(ImmutableBitSet wanted) {
        return super.columnExpressions(isStacked ? wanted : wanted.set(columns().size() - 2));
    }

    private SqlNode aRowEach(List<SqlNode> values, Column column) {
        List<SqlNode> typed = Lists.transform(values, value -> cast(value, column));
        return source().dialect().spell(Operation.UNNEST, new SqlNodeList(typed, SqlParserPos.ZERO));
    }

    private SqlNode cast(SqlNode value, Column column) {
        return source().dialect().cast(value, CalciteTypes.typeName(column.type()), column.scale());
    }
}
