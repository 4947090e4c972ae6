package calcitesuggest.driver.plan;

import calcitesuggest.driver.source.Operation;
import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.driver.source.SourceTable;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Sample;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.PlannedCall;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import calcitesuggest.udfs.unpivot.UnpivotColumnsFunction;
import calcitesuggest.unpivot.Unpivot;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.prepare.RelOptTableImpl;
import org.apache.calcite.rel.RelHomogeneousShuttle;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalTableScan;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;

/** The result of UNPIVOT_COLUMNS as a table of the source that holds its input, so that no row leaves there unasked. */
final class UnpivotedTable extends SourceTable {
    private final SourceTable wide;
    private final Unpivot unpivot;

    private UnpivotedTable(SourceTable wide, Unpivot unpivot) {
        this.wide = wide;
        this.unpivot = unpivot;
    }

    /** The plan with such a table for each call on a long stored table whose values need no respelling. */
    static RelNode insertInto(RelNode plan) {
        return plan.accept(new RelHomogeneousShuttle() {
            @Override
            public RelNode visit(RelNode step) {
                return PlannedCall.of(step)
                        .filter(call -> call.function() instanceof UnpivotColumnsFunction && call.isLiteral())
                        .flatMap(call -> of(call.in(Session.of(CalcitePrepare.Dummy.peek()))))
                        .map(table -> table.scanInPlaceOf(step))
                        .orElseGet(() -> super.visit(step));
            }
        });
    }

    private static Optional<UnpivotedTable> of(Call call) {
        SqlTable table = call.table(Parameter.TABLE);
        // The rows of a short file are at hand, and would first have to be loaded.
        boolean isAtHand = table.unwrap(Sample.class).filter(Sample::isWhole).isPresent();
        return table.unwrap(SourceTable.class)
                .filter(wide -> !isAtHand && wide.source().dialect().can(Operation.UNNEST))
                .map(wide -> new UnpivotedTable(wide, UnpivotColumnsFunction.unpivot(call)))
                .filter(UnpivotedTable::widensExactly);
    }

    private boolean widensExactly() {
        DataType value = columns().get(columns().size() - 1).type();
        return unpivot.collapsed().stream()
                .map(column -> wide.columns().get(column).type())
                .allMatch(type -> type == value || (type == DataType.INTEGER && value == DataType.DECIMAL));
    }

    private RelNode scanInPlaceOf(RelNode call) {
        return LogicalTableScan.create(
                call.getCluster(),
                RelOptTableImpl.create(
                        null, call.getRowType(), this, ImmutableList.of("UNPIVOT_COLUMNS", "call " + call.getId())),
                List.of());
    }

    @Override
    public Source source() {
        return wide.source();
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
        return wide.relation();
    }

    @Override
    public List<SqlNode> columnExpressions() {
        List<SqlNode> stored = wide.columnExpressions();
        List<SqlNode> items = new ArrayList<>(Lists.transform(unpivot.kept(), stored::get));
        items.add(aRowEach(
                Lists.transform(unpivot.keys(), Sql::literal), columns().get(items.size())));
        items.add(aRowEach(
                Lists.transform(unpivot.collapsed(), stored::get), columns().get(items.size())));
        return items;
    }

    private SqlNode aRowEach(List<SqlNode> values, Column column) {
        SourceDialect dialect = source().dialect();
        List<SqlNode> typed = Lists.transform(
                values, value -> dialect.cast(value, CalciteTypes.typeName(column.type()), column.scale()));
        return dialect.spell(Operation.UNNEST, new SqlNodeList(typed, SqlParserPos.ZERO));
    }
}
