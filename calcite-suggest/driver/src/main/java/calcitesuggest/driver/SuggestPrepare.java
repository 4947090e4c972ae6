package calcitesuggest.driver;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.plan.PushdownProgram;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.CharMatcher;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import org.apache.calcite.adapter.enumerable.EnumerableConvention;
import org.apache.calcite.adapter.enumerable.EnumerableRel;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.interpreter.Context;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.prepare.CalcitePrepareImpl;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.sql2rel.StandardConvertletTable;
import org.apache.calcite.tools.Program;

/** Prepares statements as Calcite does, with our commands, our planning and plain error messages. */
final class SuggestPrepare extends CalcitePrepareImpl {
    @Override
    public <T> CalciteSignature<T> prepareSql(Context context, Query<T> query, Type elementType, long maxRowCount) {
        if (query.sql == null) {
            return super.prepareSql(context, query, elementType, maxRowCount);
        }
        String sql = CharMatcher.whitespace().or(CharMatcher.is(';')).trimTrailingFrom(query.sql);
        if (new ViewCommands(context).run(sql)) {
            return withoutResult(sql);
        }
        try {
            return super.prepareSql(context, Query.of(Commands.expand(sql)), elementType, maxRowCount);
        } catch (RuntimeException e) {
            throw Diagnosis.ofParsing(e);
        }
    }

    private static <T> CalciteSignature<T> withoutResult(String sql) {
        return new CalciteSignature<>(
                sql,
                List.of(),
                Map.of(),
                null,
                List.of(),
                Meta.CursorFactory.OBJECT,
                null,
                List.of(),
                -1,
                null,
                Meta.StatementType.OTHER_DDL);
    }

    /** Calcite reads a view's SQL with this, whatever the connection's settings. */
    @Override
    protected SqlParser createParser(String sql) {
        return SqlParser.create(sql, Session.of(Dummy.peek()).parserConfig());
    }

    @Override
    protected CalcitePreparingStmt getPreparingStmt(
            Context context, Type elementType, CalciteCatalogReader catalog, RelOptPlanner planner) {
        RelOptCluster cluster = createCluster(planner, new RexBuilder(context.getTypeFactory()));
        return new Statement(this, context, catalog, cluster);
    }

    private static final class Statement extends CalcitePreparingStmt {
        Statement(SuggestPrepare prepare, Context context, CalciteCatalogReader catalog, RelOptCluster cluster) {
            super(
                    prepare,
                    context,
                    catalog,
                    context.getTypeFactory(),
                    context.getRootSchema(),
                    EnumerableRel.Prefer.ARRAY,
                    cluster,
                    EnumerableConvention.INSTANCE,
                    StandardConvertletTable.INSTANCE);
        }

        @Override
        @SuppressWarnings("rawtypes") // as Calcite declares it
        public PreparedResult prepareSql(SqlNode query, Class runtime, SqlValidator validator, boolean validate) {
            if (query.isA(SqlKind.DML)) {
                throw new SuggestException(Code.BAD_SQL, "Files and databases are read-only here.");
            }
            Diagnosis.checkTableFunctions(query, context.getRootSchema());
            try {
                return super.prepareSql(query, runtime, validator, validate);
            } catch (CalciteContextException e) {
                Catalog catalog = new Catalog(context.getRootSchema(), context.getDefaultSchemaPath());
                throw Diagnosis.ofValidation(e, query, validator, catalog);
            }
        }

        @Override
        protected SqlToRelConverter getSqlToRelConverter(
                SqlValidator validator, CatalogReader catalog, SqlToRelConverter.Config config) {
            // A long IN list stays a list, which a source can run, rather than becoming a join.
            return super.getSqlToRelConverter(validator, catalog, config.withInSubQueryThreshold(Integer.MAX_VALUE));
        }

        @Override
        protected Program getProgram() {
            return new PushdownProgram();
        }
    }
}
